name: tofu-converge
description: Forecasts what an OpenTofu or Terraform pull request does in every environment, and finds what a green plan hides
branding:
  icon: repeat
  color: yellow

inputs:
  path:
    description: Directories to search for roots, one a line.
    default: .
  plan:
    description: '`auto` plans the roots that can be planned, `required` fails unless all are, `init` reads remote modules and provider schemas with no credentials, and `off` reads only the source.'
    default: auto
  fail-on:
    description: 'The lowest severity of a new finding that fails the job: `error`, `warning` or `never`.'
    default: error
  var:
    description: Variables as `NAME=VALUE`, one a line. Their values are kept out of every output.
  var-file:
    description: Variable files, one a line.
  backend-config:
    description: Backend settings as `KEY=VALUE` or files, one a line.
  workspace:
    description: The workspace to plan in.
  base:
    description: The git ref to compare with. By default it comes from the event.
  binary:
    description: '`tofu`, `terraform` or a path. By default, the first of the two that is installed.'
  timeout:
    description: The time limit for each root.
    default: 20m
  concurrency:
    description: How many roots are planned at once.
    default: '4'
  plan-json:
    description: A file of `show -json` output to use instead of running a plan.
  probe:
    description: Whether extra plans look for objects that exist already.
    default: 'true'
  suggest-imports:
    description: With `plan-json`, whether to offer unconfirmed import blocks for what that plan creates.
    default: 'false'
  github-token:
    description: The token that lists the changed files and comments.
    default: ${{ github.token }}
  comment:
    description: Whether to comment on the pull request.
    default: 'true'
  always-summarise:
    description: Whether to post the summary, with its plan counts, even when nothing is wrong.
    default: 'false'
  key:
    description: Names this step's comments. By default it is made from the workflow, job, step, matrix and paths.
  matrix:
    description: The job's matrix values, which keep the comments of matrix jobs apart. Leave it as it is.
    default: ${{ toJSON(matrix) }}
  command:
    description: '`check`, `roots` to list the affected roots for a matrix, or `merge` to join the reports of its jobs.'
    default: check
  root:
    description: Check only this one of the roots under `path`, as a job of a matrix does.
  reports:
    description: For `merge`, the directory that holds the reports.
  roots:
    description: For `merge`, the JSON list of the roots that must have a report.

outputs:
  verdict:
    description: '`pass`, `fail` or `incomplete`.'
  errors:
    description: The number of new errors.
  warnings:
    description: The number of new warnings.
  report:
    description: The path of the JSON report.
  sarif:
    description: The path of the SARIF report.
  roots:
    description: The affected roots, as a JSON list.
  apply-order:
    description: The order in which to apply, as a JSON list of lists of `{ path, environment }`. Empty where any order will do.
  key:
    description: A short name that no other step of the run has, for naming an artifact.

runs:
  using: node24
  main: dist/index.js
