// Finds the merged commits of public checkouts whose diff deletes or renames a store of data, and checks each against its
// parent from source. The search reads only the diff's text, so each commit that is not reported is worth reading.
// Usage: node scripts/measure/data-loss.ts [--commits N] [--cli FILE] CHECKOUT...
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { atEach, checkAgainstParent, git } from './history.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '4' }, cli: { type: 'string', default: 'dist/cli/index.js' } },
});

const COMMITS_SEARCHED = 600;
const STORES = [
  'aws_(s3_bucket|db_instance|rds_cluster|dynamodb_table|efs_file_system|ebs_volume|sqs_queue|ecr_repository)',
  'azurerm_(storage_account|postgresql_flexible_server|mssql_database|cosmosdb_account|key_vault)',
  'google_(storage_bucket|sql_database_instance|bigquery_dataset)',
];
const HEADER = `resource "(${STORES.join('|')})"`;
const NAME = '  (name|bucket|identifier|cluster_identifier|hash_key|range_key|dataset_id) +=';
const DELETED = new RegExp(`^-${HEADER}`, 'm');
const RENAMED = new RegExp(`^@@.*@@ ${HEADER}.*\\n(-.*\\n)*-${NAME}.*\\n(-.*\\n)*(\\+.*\\n)*\\+${NAME}`, 'm');
/** The object may live on at another address. */
const KEPT = new RegExp(`^\\+(${HEADER}|moved |removed |import )`, 'm');
const RULES = ['data-loss', 'destroy-recreate', 'failing-replace', 'needless-replace'];

function commitsIn(checkout) {
  const log = ['log', '--first-parent', '--min-parents=1', `--max-count=${COMMITS_SEARCHED}`, '--format=%x00%H'];
  const patches = git(checkout, ...log, '--patch', '--unified=0', '--ignore-space-change', '--', '*.tf').split('\0');
  const losing = patches.filter((patch) => (DELETED.test(patch) || RENAMED.test(patch)) && !KEPT.test(patch));
  return losing.slice(0, Number(values.commits)).map((patch) => patch.slice(0, patch.indexOf('\n')));
}

let [all, reported] = [0, 0];
for (const checkout of positionals.map((path) => resolve(path))) {
  await atEach(checkout, commitsIn(checkout), (cwd, commit) => {
    const { findings } = checkAgainstParent(values.cli, cwd);
    const rules = new Set(findings.map(({ rule }) => rule).filter((rule) => RULES.includes(rule)));
    all++;
    if (rules.size > 0) reported++;
    console.log(`${basename(checkout)} ${commit.slice(0, 10)}: ${[...rules].join(', ') || 'not reported'}`);
  });
}
console.log(`\n${reported} of ${all} are reported`);
