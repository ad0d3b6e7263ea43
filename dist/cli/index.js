#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 5317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 6466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 6193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 7066:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");

/***/ }),

/***/ 3136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 8877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 5919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 8909:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { Argument } = __nccwpck_require__(9154);
const { Command } = __nccwpck_require__(4348);
const { CommanderError, InvalidArgumentError } = __nccwpck_require__(1135);
const { Help } = __nccwpck_require__(9754);
const { Option } = __nccwpck_require__(5240);

exports.DM = new Command();

exports.gu = (name) => new Command(name);
exports.Ww = (flags, description) => new Option(flags, description);
exports.er = (name, description) => new Argument(name, description);

/**
 * Expose classes
 */

exports.uB = Command;
exports.c$ = Option;
exports.ef = Argument;
exports._V = Help;

exports.b7 = CommanderError;
exports.Di = InvalidArgumentError;
exports.a2 = InvalidArgumentError; // Deprecated


/***/ }),

/***/ 9154:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { InvalidArgumentError } = __nccwpck_require__(1135);

class Argument {
  /**
   * Initialize a new command argument with the given name and description.
   * The default is that the argument is required, and you can explicitly
   * indicate this with <> around the name. Put [] around the name for an optional argument.
   *
   * @param {string} name
   * @param {string} [description]
   */

  constructor(name, description) {
    this.description = description || '';
    this.variadic = false;
    this.parseArg = undefined;
    this.defaultValue = undefined;
    this.defaultValueDescription = undefined;
    this.argChoices = undefined;

    switch (name[0]) {
      case '<': // e.g. <required>
        this.required = true;
        this._name = name.slice(1, -1);
        break;
      case '[': // e.g. [optional]
        this.required = false;
        this._name = name.slice(1, -1);
        break;
      default:
        this.required = true;
        this._name = name;
        break;
    }

    if (this._name.endsWith('...')) {
      this.variadic = true;
      this._name = this._name.slice(0, -3);
    }
  }

  /**
   * Return argument name.
   *
   * @return {string}
   */

  name() {
    return this._name;
  }

  /**
   * @package
   */

  _collectValue(value, previous) {
    if (previous === this.defaultValue || !Array.isArray(previous)) {
      return [value];
    }

    previous.push(value);
    return previous;
  }

  /**
   * Set the default value, and optionally supply the description to be displayed in the help.
   *
   * @param {*} value
   * @param {string} [description]
   * @return {Argument}
   */

  default(value, description) {
    this.defaultValue = value;
    this.defaultValueDescription = description;
    return this;
  }

  /**
   * Set the custom handler for processing CLI command arguments into argument values.
   *
   * @param {Function} [fn]
   * @return {Argument}
   */

  argParser(fn) {
    this.parseArg = fn;
    return this;
  }

  /**
   * Only allow argument value to be one of choices.
   *
   * @param {string[]} values
   * @return {Argument}
   */

  choices(values) {
    this.argChoices = values.slice();
    this.parseArg = (arg, previous) => {
      if (!this.argChoices.includes(arg)) {
        throw new InvalidArgumentError(
          `Allowed choices are ${this.argChoices.join(', ')}.`,
        );
      }
      if (this.variadic) {
        return this._collectValue(arg, previous);
      }
      return arg;
    };
    return this;
  }

  /**
   * Make argument required.
   *
   * @returns {Argument}
   */
  argRequired() {
    this.required = true;
    return this;
  }

  /**
   * Make argument optional.
   *
   * @returns {Argument}
   */
  argOptional() {
    this.required = false;
    return this;
  }
}

/**
 * Takes an argument and returns its human readable equivalent for help usage.
 *
 * @param {Argument} arg
 * @return {string}
 * @private
 */

function humanReadableArgName(arg) {
  const nameOutput = arg.name() + (arg.variadic === true ? '...' : '');

  return arg.required ? '<' + nameOutput + '>' : '[' + nameOutput + ']';
}

exports.Argument = Argument;
exports.humanReadableArgName = humanReadableArgName;


/***/ }),

/***/ 4348:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const EventEmitter = (__nccwpck_require__(8474).EventEmitter);
const childProcess = __nccwpck_require__(1421);
const path = __nccwpck_require__(6760);
const fs = __nccwpck_require__(3024);
const process = __nccwpck_require__(1708);

const { Argument, humanReadableArgName } = __nccwpck_require__(9154);
const { CommanderError } = __nccwpck_require__(1135);
const { Help, stripColor } = __nccwpck_require__(9754);
const { Option, DualOptions } = __nccwpck_require__(5240);
const { suggestSimilar } = __nccwpck_require__(5030);

class Command extends EventEmitter {
  /**
   * Initialize a new `Command`.
   *
   * @param {string} [name]
   */

  constructor(name) {
    super();
    /** @type {Command[]} */
    this.commands = [];
    /** @type {Option[]} */
    this.options = [];
    this.parent = null;
    this._allowUnknownOption = false;
    this._allowExcessArguments = false;
    /** @type {Argument[]} */
    this.registeredArguments = [];
    this._args = this.registeredArguments; // deprecated old name
    /** @type {string[]} */
    this.args = []; // cli args with options removed
    this.rawArgs = [];
    this.processedArgs = []; // like .args but after custom processing and collecting variadic
    this._scriptPath = null;
    this._name = name || '';
    this._optionValues = {};
    this._optionValueSources = {}; // default, env, cli etc
    this._storeOptionsAsProperties = false;
    this._actionHandler = null;
    this._executableHandler = false;
    this._executableFile = null; // custom name for executable
    this._executableDir = null; // custom search directory for subcommands
    this._defaultCommandName = null;
    this._exitCallback = null;
    this._aliases = [];
    this._combineFlagAndOptionalValue = true;
    this._description = '';
    this._summary = '';
    this._argsDescription = undefined; // legacy
    this._enablePositionalOptions = false;
    this._passThroughOptions = false;
    this._lifeCycleHooks = {}; // a hash of arrays
    /** @type {(boolean | string)} */
    this._showHelpAfterError = false;
    this._showSuggestionAfterError = true;
    this._savedState = null; // used in save/restoreStateBeforeParse

    // see configureOutput() for docs
    this._outputConfiguration = {
      writeOut: (str) => process.stdout.write(str),
      writeErr: (str) => process.stderr.write(str),
      outputError: (str, write) => write(str),
      getOutHelpWidth: () =>
        process.stdout.isTTY ? process.stdout.columns : undefined,
      getErrHelpWidth: () =>
        process.stderr.isTTY ? process.stderr.columns : undefined,
      getOutHasColors: () =>
        useColor() ?? (process.stdout.isTTY && process.stdout.hasColors?.()),
      getErrHasColors: () =>
        useColor() ?? (process.stderr.isTTY && process.stderr.hasColors?.()),
      stripColor: (str) => stripColor(str),
    };

    this._hidden = false;
    /** @type {(Option | null | undefined)} */
    this._helpOption = undefined; // Lazy created on demand. May be null if help option is disabled.
    this._addImplicitHelpCommand = undefined; // undecided whether true or false yet, not inherited
    /** @type {Command} */
    this._helpCommand = undefined; // lazy initialised, inherited
    this._helpConfiguration = {};
    /** @type {string | undefined} */
    this._helpGroupHeading = undefined; // soft initialised when added to parent
    /** @type {string | undefined} */
    this._defaultCommandGroup = undefined;
    /** @type {string | undefined} */
    this._defaultOptionGroup = undefined;
  }

  /**
   * Copy settings that are useful to have in common across root command and subcommands.
   *
   * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
   *
   * @param {Command} sourceCommand
   * @return {Command} `this` command for chaining
   */
  copyInheritedSettings(sourceCommand) {
    this._outputConfiguration = sourceCommand._outputConfiguration;
    this._helpOption = sourceCommand._helpOption;
    this._helpCommand = sourceCommand._helpCommand;
    this._helpConfiguration = sourceCommand._helpConfiguration;
    this._exitCallback = sourceCommand._exitCallback;
    this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
    this._combineFlagAndOptionalValue =
      sourceCommand._combineFlagAndOptionalValue;
    this._allowExcessArguments = sourceCommand._allowExcessArguments;
    this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
    this._showHelpAfterError = sourceCommand._showHelpAfterError;
    this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;

    return this;
  }

  /**
   * @returns {Command[]}
   * @private
   */

  _getCommandAndAncestors() {
    const result = [];
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    for (let command = this; command; command = command.parent) {
      result.push(command);
    }
    return result;
  }

  /**
   * Define a command.
   *
   * There are two styles of command: pay attention to where to put the description.
   *
   * @example
   * // Command implemented using action handler (description is supplied separately to `.command`)
   * program
   *   .command('clone <source> [destination]')
   *   .description('clone a repository into a newly created directory')
   *   .action((source, destination) => {
   *     console.log('clone command called');
   *   });
   *
   * // Command implemented using separate executable file (description is second parameter to `.command`)
   * program
   *   .command('start <service>', 'start named service')
   *   .command('stop [service]', 'stop named service, or all if no name supplied');
   *
   * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
   * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
   * @param {object} [execOpts] - configuration options (for executable)
   * @return {Command} returns new command for action handler, or `this` for executable command
   */

  command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
    let desc = actionOptsOrExecDesc;
    let opts = execOpts;
    if (typeof desc === 'object' && desc !== null) {
      opts = desc;
      desc = null;
    }
    opts = opts || {};
    const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);

    const cmd = this.createCommand(name);
    if (desc) {
      cmd.description(desc);
      cmd._executableHandler = true;
    }
    if (opts.isDefault) this._defaultCommandName = cmd._name;
    cmd._hidden = !!(opts.noHelp || opts.hidden); // noHelp is deprecated old name for hidden
    cmd._executableFile = opts.executableFile || null; // Custom name for executable file, set missing to null to match constructor
    if (args) cmd.arguments(args);
    this._registerCommand(cmd);
    cmd.parent = this;
    cmd.copyInheritedSettings(this);

    if (desc) return this;
    return cmd;
  }

  /**
   * Factory routine to create a new unattached command.
   *
   * See .command() for creating an attached subcommand, which uses this routine to
   * create the command. You can override createCommand to customise subcommands.
   *
   * @param {string} [name]
   * @return {Command} new command
   */

  createCommand(name) {
    return new Command(name);
  }

  /**
   * You can customise the help with a subclass of Help by overriding createHelp,
   * or by overriding Help properties using configureHelp().
   *
   * @return {Help}
   */

  createHelp() {
    return Object.assign(new Help(), this.configureHelp());
  }

  /**
   * You can customise the help by overriding Help properties using configureHelp(),
   * or with a subclass of Help by overriding createHelp().
   *
   * @param {object} [configuration] - configuration options
   * @return {(Command | object)} `this` command for chaining, or stored configuration
   */

  configureHelp(configuration) {
    if (configuration === undefined) return this._helpConfiguration;

    this._helpConfiguration = configuration;
    return this;
  }

  /**
   * The default output goes to stdout and stderr. You can customise this for special
   * applications. You can also customise the display of errors by overriding outputError.
   *
   * The configuration properties are all functions:
   *
   *     // change how output being written, defaults to stdout and stderr
   *     writeOut(str)
   *     writeErr(str)
   *     // change how output being written for errors, defaults to writeErr
   *     outputError(str, write) // used for displaying errors and not used for displaying help
   *     // specify width for wrapping help
   *     getOutHelpWidth()
   *     getErrHelpWidth()
   *     // color support, currently only used with Help
   *     getOutHasColors()
   *     getErrHasColors()
   *     stripColor() // used to remove ANSI escape codes if output does not have colors
   *
   * @param {object} [configuration] - configuration options
   * @return {(Command | object)} `this` command for chaining, or stored configuration
   */

  configureOutput(configuration) {
    if (configuration === undefined) return this._outputConfiguration;

    this._outputConfiguration = {
      ...this._outputConfiguration,
      ...configuration,
    };
    return this;
  }

  /**
   * Display the help or a custom message after an error occurs.
   *
   * @param {(boolean|string)} [displayHelp]
   * @return {Command} `this` command for chaining
   */
  showHelpAfterError(displayHelp = true) {
    if (typeof displayHelp !== 'string') displayHelp = !!displayHelp;
    this._showHelpAfterError = displayHelp;
    return this;
  }

  /**
   * Display suggestion of similar commands for unknown commands, or options for unknown options.
   *
   * @param {boolean} [displaySuggestion]
   * @return {Command} `this` command for chaining
   */
  showSuggestionAfterError(displaySuggestion = true) {
    this._showSuggestionAfterError = !!displaySuggestion;
    return this;
  }

  /**
   * Add a prepared subcommand.
   *
   * See .command() for creating an attached subcommand which inherits settings from its parent.
   *
   * @param {Command} cmd - new subcommand
   * @param {object} [opts] - configuration options
   * @return {Command} `this` command for chaining
   */

  addCommand(cmd, opts) {
    if (!cmd._name) {
      throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
    }

    opts = opts || {};
    if (opts.isDefault) this._defaultCommandName = cmd._name;
    if (opts.noHelp || opts.hidden) cmd._hidden = true; // modifying passed command due to existing implementation

    this._registerCommand(cmd);
    cmd.parent = this;
    cmd._checkForBrokenPassThrough();

    return this;
  }

  /**
   * Factory routine to create a new unattached argument.
   *
   * See .argument() for creating an attached argument, which uses this routine to
   * create the argument. You can override createArgument to return a custom argument.
   *
   * @param {string} name
   * @param {string} [description]
   * @return {Argument} new argument
   */

  createArgument(name, description) {
    return new Argument(name, description);
  }

  /**
   * Define argument syntax for command.
   *
   * The default is that the argument is required, and you can explicitly
   * indicate this with <> around the name. Put [] around the name for an optional argument.
   *
   * @example
   * program.argument('<input-file>');
   * program.argument('[output-file]');
   *
   * @param {string} name
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom argument processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */
  argument(name, description, parseArg, defaultValue) {
    const argument = this.createArgument(name, description);
    if (typeof parseArg === 'function') {
      argument.default(defaultValue).argParser(parseArg);
    } else {
      argument.default(parseArg);
    }
    this.addArgument(argument);
    return this;
  }

  /**
   * Define argument syntax for command, adding multiple at once (without descriptions).
   *
   * See also .argument().
   *
   * @example
   * program.arguments('<cmd> [env]');
   *
   * @param {string} names
   * @return {Command} `this` command for chaining
   */

  arguments(names) {
    names
      .trim()
      .split(/ +/)
      .forEach((detail) => {
        this.argument(detail);
      });
    return this;
  }

  /**
   * Define argument syntax for command, adding a prepared argument.
   *
   * @param {Argument} argument
   * @return {Command} `this` command for chaining
   */
  addArgument(argument) {
    const previousArgument = this.registeredArguments.slice(-1)[0];
    if (previousArgument?.variadic) {
      throw new Error(
        `only the last argument can be variadic '${previousArgument.name()}'`,
      );
    }
    if (
      argument.required &&
      argument.defaultValue !== undefined &&
      argument.parseArg === undefined
    ) {
      throw new Error(
        `a default value for a required argument is never used: '${argument.name()}'`,
      );
    }
    this.registeredArguments.push(argument);
    return this;
  }

  /**
   * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
   *
   * @example
   *    program.helpCommand('help [cmd]');
   *    program.helpCommand('help [cmd]', 'show help');
   *    program.helpCommand(false); // suppress default help command
   *    program.helpCommand(true); // add help command even if no subcommands
   *
   * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
   * @param {string} [description] - custom description
   * @return {Command} `this` command for chaining
   */

  helpCommand(enableOrNameAndArgs, description) {
    if (typeof enableOrNameAndArgs === 'boolean') {
      this._addImplicitHelpCommand = enableOrNameAndArgs;
      if (enableOrNameAndArgs && this._defaultCommandGroup) {
        // make the command to store the group
        this._initCommandGroup(this._getHelpCommand());
      }
      return this;
    }

    const nameAndArgs = enableOrNameAndArgs ?? 'help [command]';
    const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
    const helpDescription = description ?? 'display help for command';

    const helpCommand = this.createCommand(helpName);
    helpCommand.helpOption(false);
    if (helpArgs) helpCommand.arguments(helpArgs);
    if (helpDescription) helpCommand.description(helpDescription);

    this._addImplicitHelpCommand = true;
    this._helpCommand = helpCommand;
    // init group unless lazy create
    if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);

    return this;
  }

  /**
   * Add prepared custom help command.
   *
   * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
   * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
   * @return {Command} `this` command for chaining
   */
  addHelpCommand(helpCommand, deprecatedDescription) {
    // If not passed an object, call through to helpCommand for backwards compatibility,
    // as addHelpCommand was originally used like helpCommand is now.
    if (typeof helpCommand !== 'object') {
      this.helpCommand(helpCommand, deprecatedDescription);
      return this;
    }

    this._addImplicitHelpCommand = true;
    this._helpCommand = helpCommand;
    this._initCommandGroup(helpCommand);
    return this;
  }

  /**
   * Lazy create help command.
   *
   * @return {(Command|null)}
   * @package
   */
  _getHelpCommand() {
    const hasImplicitHelpCommand =
      this._addImplicitHelpCommand ??
      (this.commands.length &&
        !this._actionHandler &&
        !this._findCommand('help'));

    if (hasImplicitHelpCommand) {
      if (this._helpCommand === undefined) {
        this.helpCommand(undefined, undefined); // use default name and description
      }
      return this._helpCommand;
    }
    return null;
  }

  /**
   * Add hook for life cycle event.
   *
   * @param {string} event
   * @param {Function} listener
   * @return {Command} `this` command for chaining
   */

  hook(event, listener) {
    const allowedValues = ['preSubcommand', 'preAction', 'postAction'];
    if (!allowedValues.includes(event)) {
      throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
    }
    if (this._lifeCycleHooks[event]) {
      this._lifeCycleHooks[event].push(listener);
    } else {
      this._lifeCycleHooks[event] = [listener];
    }
    return this;
  }

  /**
   * Register callback to use as replacement for calling process.exit.
   *
   * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
   * @return {Command} `this` command for chaining
   */

  exitOverride(fn) {
    if (fn) {
      this._exitCallback = fn;
    } else {
      this._exitCallback = (err) => {
        if (err.code !== 'commander.executeSubCommandAsync') {
          throw err;
        } else {
          // Async callback from spawn events, not useful to throw.
        }
      };
    }
    return this;
  }

  /**
   * Call process.exit, and _exitCallback if defined.
   *
   * @param {number} exitCode exit code for using with process.exit
   * @param {string} code an id string representing the error
   * @param {string} message human-readable description of the error
   * @return never
   * @private
   */

  _exit(exitCode, code, message) {
    if (this._exitCallback) {
      this._exitCallback(new CommanderError(exitCode, code, message));
      // Expecting this line is not reached.
    }
    process.exit(exitCode);
  }

  /**
   * Register callback `fn` for the command.
   *
   * @example
   * program
   *   .command('serve')
   *   .description('start service')
   *   .action(function() {
   *      // do work here
   *   });
   *
   * @param {Function} fn
   * @return {Command} `this` command for chaining
   */

  action(fn) {
    const listener = (args) => {
      // The .action callback takes an extra parameter which is the command or options.
      const expectedArgsCount = this.registeredArguments.length;
      const actionArgs = args.slice(0, expectedArgsCount);
      if (this._storeOptionsAsProperties) {
        actionArgs[expectedArgsCount] = this; // backwards compatible "options"
      } else {
        actionArgs[expectedArgsCount] = this.opts();
      }
      actionArgs.push(this);

      return fn.apply(this, actionArgs);
    };
    this._actionHandler = listener;
    return this;
  }

  /**
   * Factory routine to create a new unattached option.
   *
   * See .option() for creating an attached option, which uses this routine to
   * create the option. You can override createOption to return a custom option.
   *
   * @param {string} flags
   * @param {string} [description]
   * @return {Option} new option
   */

  createOption(flags, description) {
    return new Option(flags, description);
  }

  /**
   * Wrap parseArgs to catch 'commander.invalidArgument'.
   *
   * @param {(Option | Argument)} target
   * @param {string} value
   * @param {*} previous
   * @param {string} invalidArgumentMessage
   * @private
   */

  _callParseArg(target, value, previous, invalidArgumentMessage) {
    try {
      return target.parseArg(value, previous);
    } catch (err) {
      if (err.code === 'commander.invalidArgument') {
        const message = `${invalidArgumentMessage} ${err.message}`;
        this.error(message, { exitCode: err.exitCode, code: err.code });
      }
      throw err;
    }
  }

  /**
   * Check for option flag conflicts.
   * Register option if no conflicts found, or throw on conflict.
   *
   * @param {Option} option
   * @private
   */

  _registerOption(option) {
    const matchingOption =
      (option.short && this._findOption(option.short)) ||
      (option.long && this._findOption(option.long));
    if (matchingOption) {
      const matchingFlag =
        option.long && this._findOption(option.long)
          ? option.long
          : option.short;
      throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
    }

    this._initOptionGroup(option);
    this.options.push(option);
  }

  /**
   * Check for command name and alias conflicts with existing commands.
   * Register command if no conflicts found, or throw on conflict.
   *
   * @param {Command} command
   * @private
   */

  _registerCommand(command) {
    const knownBy = (cmd) => {
      return [cmd.name()].concat(cmd.aliases());
    };

    const alreadyUsed = knownBy(command).find((name) =>
      this._findCommand(name),
    );
    if (alreadyUsed) {
      const existingCmd = knownBy(this._findCommand(alreadyUsed)).join('|');
      const newCmd = knownBy(command).join('|');
      throw new Error(
        `cannot add command '${newCmd}' as already have command '${existingCmd}'`,
      );
    }

    this._initCommandGroup(command);
    this.commands.push(command);
  }

  /**
   * Add an option.
   *
   * @param {Option} option
   * @return {Command} `this` command for chaining
   */
  addOption(option) {
    this._registerOption(option);

    const oname = option.name();
    const name = option.attributeName();

    // store default value
    if (option.negate) {
      // --no-foo is special and defaults foo to true, unless a --foo option is already defined
      const positiveLongFlag = option.long.replace(/^--no-/, '--');
      if (!this._findOption(positiveLongFlag)) {
        this.setOptionValueWithSource(
          name,
          option.defaultValue === undefined ? true : option.defaultValue,
          'default',
        );
      }
    } else if (option.defaultValue !== undefined) {
      this.setOptionValueWithSource(name, option.defaultValue, 'default');
    }

    // handler for cli and env supplied values
    const handleOptionValue = (val, invalidValueMessage, valueSource) => {
      // val is null for optional option used without an optional-argument.
      // val is undefined for boolean and negated option.
      if (val == null && option.presetArg !== undefined) {
        val = option.presetArg;
      }

      // custom processing
      const oldValue = this.getOptionValue(name);
      if (val !== null && option.parseArg) {
        val = this._callParseArg(option, val, oldValue, invalidValueMessage);
      } else if (val !== null && option.variadic) {
        val = option._collectValue(val, oldValue);
      }

      // Fill-in appropriate missing values. Long winded but easy to follow.
      if (val == null) {
        if (option.negate) {
          val = false;
        } else if (option.isBoolean() || option.optional) {
          val = true;
        } else {
          val = ''; // not normal, parseArg might have failed or be a mock function for testing
        }
      }
      this.setOptionValueWithSource(name, val, valueSource);
    };

    this.on('option:' + oname, (val) => {
      const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
      handleOptionValue(val, invalidValueMessage, 'cli');
    });

    if (option.envVar) {
      this.on('optionEnv:' + oname, (val) => {
        const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
        handleOptionValue(val, invalidValueMessage, 'env');
      });
    }

    return this;
  }

  /**
   * Internal implementation shared by .option() and .requiredOption()
   *
   * @return {Command} `this` command for chaining
   * @private
   */
  _optionEx(config, flags, description, fn, defaultValue) {
    if (typeof flags === 'object' && flags instanceof Option) {
      throw new Error(
        'To add an Option object use addOption() instead of option() or requiredOption()',
      );
    }
    const option = this.createOption(flags, description);
    option.makeOptionMandatory(!!config.mandatory);
    if (typeof fn === 'function') {
      option.default(defaultValue).argParser(fn);
    } else if (fn instanceof RegExp) {
      // deprecated
      const regex = fn;
      fn = (val, def) => {
        const m = regex.exec(val);
        return m ? m[0] : def;
      };
      option.default(defaultValue).argParser(fn);
    } else {
      option.default(fn);
    }

    return this.addOption(option);
  }

  /**
   * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
   *
   * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
   * option-argument is indicated by `<>` and an optional option-argument by `[]`.
   *
   * See the README for more details, and see also addOption() and requiredOption().
   *
   * @example
   * program
   *     .option('-p, --pepper', 'add pepper')
   *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
   *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
   *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
   *
   * @param {string} flags
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom option processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */

  option(flags, description, parseArg, defaultValue) {
    return this._optionEx({}, flags, description, parseArg, defaultValue);
  }

  /**
   * Add a required option which must have a value after parsing. This usually means
   * the option must be specified on the command line. (Otherwise the same as .option().)
   *
   * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
   *
   * @param {string} flags
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom option processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */

  requiredOption(flags, description, parseArg, defaultValue) {
    return this._optionEx(
      { mandatory: true },
      flags,
      description,
      parseArg,
      defaultValue,
    );
  }

  /**
   * Alter parsing of short flags with optional values.
   *
   * @example
   * // for `.option('-f,--flag [value]'):
   * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
   * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
   *
   * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
   * @return {Command} `this` command for chaining
   */
  combineFlagAndOptionalValue(combine = true) {
    this._combineFlagAndOptionalValue = !!combine;
    return this;
  }

  /**
   * Allow unknown options on the command line.
   *
   * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
   * @return {Command} `this` command for chaining
   */
  allowUnknownOption(allowUnknown = true) {
    this._allowUnknownOption = !!allowUnknown;
    return this;
  }

  /**
   * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
   *
   * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
   * @return {Command} `this` command for chaining
   */
  allowExcessArguments(allowExcess = true) {
    this._allowExcessArguments = !!allowExcess;
    return this;
  }

  /**
   * Enable positional options. Positional means global options are specified before subcommands which lets
   * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
   * The default behaviour is non-positional and global options may appear anywhere on the command line.
   *
   * @param {boolean} [positional]
   * @return {Command} `this` command for chaining
   */
  enablePositionalOptions(positional = true) {
    this._enablePositionalOptions = !!positional;
    return this;
  }

  /**
   * Pass through options that come after command-arguments rather than treat them as command-options,
   * so actual command-options come before command-arguments. Turning this on for a subcommand requires
   * positional options to have been enabled on the program (parent commands).
   * The default behaviour is non-positional and options may appear before or after command-arguments.
   *
   * @param {boolean} [passThrough] for unknown options.
   * @return {Command} `this` command for chaining
   */
  passThroughOptions(passThrough = true) {
    this._passThroughOptions = !!passThrough;
    this._checkForBrokenPassThrough();
    return this;
  }

  /**
   * @private
   */

  _checkForBrokenPassThrough() {
    if (
      this.parent &&
      this._passThroughOptions &&
      !this.parent._enablePositionalOptions
    ) {
      throw new Error(
        `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`,
      );
    }
  }

  /**
   * Whether to store option values as properties on command object,
   * or store separately (specify false). In both cases the option values can be accessed using .opts().
   *
   * @param {boolean} [storeAsProperties=true]
   * @return {Command} `this` command for chaining
   */

  storeOptionsAsProperties(storeAsProperties = true) {
    if (this.options.length) {
      throw new Error('call .storeOptionsAsProperties() before adding options');
    }
    if (Object.keys(this._optionValues).length) {
      throw new Error(
        'call .storeOptionsAsProperties() before setting option values',
      );
    }
    this._storeOptionsAsProperties = !!storeAsProperties;
    return this;
  }

  /**
   * Retrieve option value.
   *
   * @param {string} key
   * @return {object} value
   */

  getOptionValue(key) {
    if (this._storeOptionsAsProperties) {
      return this[key];
    }
    return this._optionValues[key];
  }

  /**
   * Store option value.
   *
   * @param {string} key
   * @param {object} value
   * @return {Command} `this` command for chaining
   */

  setOptionValue(key, value) {
    return this.setOptionValueWithSource(key, value, undefined);
  }

  /**
   * Store option value and where the value came from.
   *
   * @param {string} key
   * @param {object} value
   * @param {string} source - expected values are default/config/env/cli/implied
   * @return {Command} `this` command for chaining
   */

  setOptionValueWithSource(key, value, source) {
    if (this._storeOptionsAsProperties) {
      this[key] = value;
    } else {
      this._optionValues[key] = value;
    }
    this._optionValueSources[key] = source;
    return this;
  }

  /**
   * Get source of option value.
   * Expected values are default | config | env | cli | implied
   *
   * @param {string} key
   * @return {string}
   */

  getOptionValueSource(key) {
    return this._optionValueSources[key];
  }

  /**
   * Get source of option value. See also .optsWithGlobals().
   * Expected values are default | config | env | cli | implied
   *
   * @param {string} key
   * @return {string}
   */

  getOptionValueSourceWithGlobals(key) {
    // global overwrites local, like optsWithGlobals
    let source;
    this._getCommandAndAncestors().forEach((cmd) => {
      if (cmd.getOptionValueSource(key) !== undefined) {
        source = cmd.getOptionValueSource(key);
      }
    });
    return source;
  }

  /**
   * Get user arguments from implied or explicit arguments.
   * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
   *
   * @private
   */

  _prepareUserArgs(argv, parseOptions) {
    if (argv !== undefined && !Array.isArray(argv)) {
      throw new Error('first parameter to parse must be array or undefined');
    }
    parseOptions = parseOptions || {};

    // auto-detect argument conventions if nothing supplied
    if (argv === undefined && parseOptions.from === undefined) {
      if (process.versions?.electron) {
        parseOptions.from = 'electron';
      }
      // check node specific options for scenarios where user CLI args follow executable without scriptname
      const execArgv = process.execArgv ?? [];
      if (
        execArgv.includes('-e') ||
        execArgv.includes('--eval') ||
        execArgv.includes('-p') ||
        execArgv.includes('--print')
      ) {
        parseOptions.from = 'eval'; // internal usage, not documented
      }
    }

    // default to using process.argv
    if (argv === undefined) {
      argv = process.argv;
    }
    this.rawArgs = argv.slice();

    // extract the user args and scriptPath
    let userArgs;
    switch (parseOptions.from) {
      case undefined:
      case 'node':
        this._scriptPath = argv[1];
        userArgs = argv.slice(2);
        break;
      case 'electron':
        // @ts-ignore: because defaultApp is an unknown property
        if (process.defaultApp) {
          this._scriptPath = argv[1];
          userArgs = argv.slice(2);
        } else {
          userArgs = argv.slice(1);
        }
        break;
      case 'user':
        userArgs = argv.slice(0);
        break;
      case 'eval':
        userArgs = argv.slice(1);
        break;
      default:
        throw new Error(
          `unexpected parse option { from: '${parseOptions.from}' }`,
        );
    }

    // Find default name for program from arguments.
    if (!this._name && this._scriptPath)
      this.nameFromFilename(this._scriptPath);
    this._name = this._name || 'program';

    return userArgs;
  }

  /**
   * Parse `argv`, setting options and invoking commands when defined.
   *
   * Use parseAsync instead of parse if any of your action handlers are async.
   *
   * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
   *
   * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
   * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
   * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
   * - `'user'`: just user arguments
   *
   * @example
   * program.parse(); // parse process.argv and auto-detect electron and special node flags
   * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
   * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
   *
   * @param {string[]} [argv] - optional, defaults to process.argv
   * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
   * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
   * @return {Command} `this` command for chaining
   */

  parse(argv, parseOptions) {
    this._prepareForParse();
    const userArgs = this._prepareUserArgs(argv, parseOptions);
    this._parseCommand([], userArgs);

    return this;
  }

  /**
   * Parse `argv`, setting options and invoking commands when defined.
   *
   * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
   *
   * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
   * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
   * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
   * - `'user'`: just user arguments
   *
   * @example
   * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
   * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
   * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
   *
   * @param {string[]} [argv]
   * @param {object} [parseOptions]
   * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
   * @return {Promise}
   */

  async parseAsync(argv, parseOptions) {
    this._prepareForParse();
    const userArgs = this._prepareUserArgs(argv, parseOptions);
    await this._parseCommand([], userArgs);

    return this;
  }

  _prepareForParse() {
    if (this._savedState === null) {
      this.saveStateBeforeParse();
    } else {
      this.restoreStateBeforeParse();
    }
  }

  /**
   * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
   * Not usually called directly, but available for subclasses to save their custom state.
   *
   * This is called in a lazy way. Only commands used in parsing chain will have state saved.
   */
  saveStateBeforeParse() {
    this._savedState = {
      // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
      _name: this._name,
      // option values before parse have default values (including false for negated options)
      // shallow clones
      _optionValues: { ...this._optionValues },
      _optionValueSources: { ...this._optionValueSources },
    };
  }

  /**
   * Restore state before parse for calls after the first.
   * Not usually called directly, but available for subclasses to save their custom state.
   *
   * This is called in a lazy way. Only commands used in parsing chain will have state restored.
   */
  restoreStateBeforeParse() {
    if (this._storeOptionsAsProperties)
      throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);

    // clear state from _prepareUserArgs
    this._name = this._savedState._name;
    this._scriptPath = null;
    this.rawArgs = [];
    // clear state from setOptionValueWithSource
    this._optionValues = { ...this._savedState._optionValues };
    this._optionValueSources = { ...this._savedState._optionValueSources };
    // clear state from _parseCommand
    this.args = [];
    // clear state from _processArguments
    this.processedArgs = [];
  }

  /**
   * Throw if expected executable is missing. Add lots of help for author.
   *
   * @param {string} executableFile
   * @param {string} executableDir
   * @param {string} subcommandName
   */
  _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
    if (fs.existsSync(executableFile)) return;

    const executableDirMessage = executableDir
      ? `searched for local subcommand relative to directory '${executableDir}'`
      : 'no directory for search for local subcommand, use .executableDir() to supply a custom directory';
    const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
    throw new Error(executableMissing);
  }

  /**
   * Execute a sub-command executable.
   *
   * @private
   */

  _executeSubCommand(subcommand, args) {
    args = args.slice();
    let launchWithNode = false; // Use node for source targets so do not need to get permissions correct, and on Windows.
    const sourceExt = ['.js', '.ts', '.tsx', '.mjs', '.cjs'];

    function findFile(baseDir, baseName) {
      // Look for specified file
      const localBin = path.resolve(baseDir, baseName);
      if (fs.existsSync(localBin)) return localBin;

      // Stop looking if candidate already has an expected extension.
      if (sourceExt.includes(path.extname(baseName))) return undefined;

      // Try all the extensions.
      const foundExt = sourceExt.find((ext) =>
        fs.existsSync(`${localBin}${ext}`),
      );
      if (foundExt) return `${localBin}${foundExt}`;

      return undefined;
    }

    // Not checking for help first. Unlikely to have mandatory and executable, and can't robustly test for help flags in external command.
    this._checkForMissingMandatoryOptions();
    this._checkForConflictingOptions();

    // executableFile and executableDir might be full path, or just a name
    let executableFile =
      subcommand._executableFile || `${this._name}-${subcommand._name}`;
    let executableDir = this._executableDir || '';
    if (this._scriptPath) {
      let resolvedScriptPath; // resolve possible symlink for installed npm binary
      try {
        resolvedScriptPath = fs.realpathSync(this._scriptPath);
      } catch {
        resolvedScriptPath = this._scriptPath;
      }
      executableDir = path.resolve(
        path.dirname(resolvedScriptPath),
        executableDir,
      );
    }

    // Look for a local file in preference to a command in PATH.
    if (executableDir) {
      let localFile = findFile(executableDir, executableFile);

      // Legacy search using prefix of script name instead of command name
      if (!localFile && !subcommand._executableFile && this._scriptPath) {
        const legacyName = path.basename(
          this._scriptPath,
          path.extname(this._scriptPath),
        );
        if (legacyName !== this._name) {
          localFile = findFile(
            executableDir,
            `${legacyName}-${subcommand._name}`,
          );
        }
      }
      executableFile = localFile || executableFile;
    }

    launchWithNode = sourceExt.includes(path.extname(executableFile));

    let proc;
    if (process.platform !== 'win32') {
      if (launchWithNode) {
        args.unshift(executableFile);
        // add executable arguments to spawn
        args = incrementNodeInspectorPort(process.execArgv).concat(args);

        proc = childProcess.spawn(process.argv[0], args, { stdio: 'inherit' });
      } else {
        proc = childProcess.spawn(executableFile, args, { stdio: 'inherit' });
      }
    } else {
      this._checkForMissingExecutable(
        executableFile,
        executableDir,
        subcommand._name,
      );
      args.unshift(executableFile);
      // add executable arguments to spawn
      args = incrementNodeInspectorPort(process.execArgv).concat(args);
      proc = childProcess.spawn(process.execPath, args, { stdio: 'inherit' });
    }

    if (!proc.killed) {
      // testing mainly to avoid leak warnings during unit tests with mocked spawn
      const signals = ['SIGUSR1', 'SIGUSR2', 'SIGTERM', 'SIGINT', 'SIGHUP'];
      signals.forEach((signal) => {
        process.on(signal, () => {
          if (proc.killed === false && proc.exitCode === null) {
            // @ts-ignore because signals not typed to known strings
            proc.kill(signal);
          }
        });
      });
    }

    // By default terminate process when spawned process terminates.
    const exitCallback = this._exitCallback;
    proc.on('close', (code) => {
      code = code ?? 1; // code is null if spawned process terminated due to a signal
      if (!exitCallback) {
        process.exit(code);
      } else {
        exitCallback(
          new CommanderError(
            code,
            'commander.executeSubCommandAsync',
            '(close)',
          ),
        );
      }
    });
    proc.on('error', (err) => {
      // @ts-ignore: because err.code is an unknown property
      if (err.code === 'ENOENT') {
        this._checkForMissingExecutable(
          executableFile,
          executableDir,
          subcommand._name,
        );
        // @ts-ignore: because err.code is an unknown property
      } else if (err.code === 'EACCES') {
        throw new Error(`'${executableFile}' not executable`);
      }
      if (!exitCallback) {
        process.exit(1);
      } else {
        const wrappedError = new CommanderError(
          1,
          'commander.executeSubCommandAsync',
          '(error)',
        );
        wrappedError.nestedError = err;
        exitCallback(wrappedError);
      }
    });

    // Store the reference to the child process
    this.runningCommand = proc;
  }

  /**
   * @private
   */

  _dispatchSubcommand(commandName, operands, unknown) {
    const subCommand = this._findCommand(commandName);
    if (!subCommand) this.help({ error: true });

    subCommand._prepareForParse();
    let promiseChain;
    promiseChain = this._chainOrCallSubCommandHook(
      promiseChain,
      subCommand,
      'preSubcommand',
    );
    promiseChain = this._chainOrCall(promiseChain, () => {
      if (subCommand._executableHandler) {
        this._executeSubCommand(subCommand, operands.concat(unknown));
      } else {
        return subCommand._parseCommand(operands, unknown);
      }
    });
    return promiseChain;
  }

  /**
   * Invoke help directly if possible, or dispatch if necessary.
   * e.g. help foo
   *
   * @private
   */

  _dispatchHelpCommand(subcommandName) {
    if (!subcommandName) {
      this.help();
    }
    const subCommand = this._findCommand(subcommandName);
    if (subCommand && !subCommand._executableHandler) {
      subCommand.help();
    }

    // Fallback to parsing the help flag to invoke the help.
    return this._dispatchSubcommand(
      subcommandName,
      [],
      [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? '--help'],
    );
  }

  /**
   * Check this.args against expected this.registeredArguments.
   *
   * @private
   */

  _checkNumberOfArguments() {
    // too few
    this.registeredArguments.forEach((arg, i) => {
      if (arg.required && this.args[i] == null) {
        this.missingArgument(arg.name());
      }
    });
    // too many
    if (
      this.registeredArguments.length > 0 &&
      this.registeredArguments[this.registeredArguments.length - 1].variadic
    ) {
      return;
    }
    if (this.args.length > this.registeredArguments.length) {
      this._excessArguments(this.args);
    }
  }

  /**
   * Process this.args using this.registeredArguments and save as this.processedArgs!
   *
   * @private
   */

  _processArguments() {
    const myParseArg = (argument, value, previous) => {
      // Extra processing for nice error message on parsing failure.
      let parsedValue = value;
      if (value !== null && argument.parseArg) {
        const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
        parsedValue = this._callParseArg(
          argument,
          value,
          previous,
          invalidValueMessage,
        );
      }
      return parsedValue;
    };

    this._checkNumberOfArguments();

    const processedArgs = [];
    this.registeredArguments.forEach((declaredArg, index) => {
      let value = declaredArg.defaultValue;
      if (declaredArg.variadic) {
        // Collect together remaining arguments for passing together as an array.
        if (index < this.args.length) {
          value = this.args.slice(index);
          if (declaredArg.parseArg) {
            value = value.reduce((processed, v) => {
              return myParseArg(declaredArg, v, processed);
            }, declaredArg.defaultValue);
          }
        } else if (value === undefined) {
          value = [];
        }
      } else if (index < this.args.length) {
        value = this.args[index];
        if (declaredArg.parseArg) {
          value = myParseArg(declaredArg, value, declaredArg.defaultValue);
        }
      }
      processedArgs[index] = value;
    });
    this.processedArgs = processedArgs;
  }

  /**
   * Once we have a promise we chain, but call synchronously until then.
   *
   * @param {(Promise|undefined)} promise
   * @param {Function} fn
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCall(promise, fn) {
    // thenable
    if (promise?.then && typeof promise.then === 'function') {
      // already have a promise, chain callback
      return promise.then(() => fn());
    }
    // callback might return a promise
    return fn();
  }

  /**
   *
   * @param {(Promise|undefined)} promise
   * @param {string} event
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCallHooks(promise, event) {
    let result = promise;
    const hooks = [];
    this._getCommandAndAncestors()
      .reverse()
      .filter((cmd) => cmd._lifeCycleHooks[event] !== undefined)
      .forEach((hookedCommand) => {
        hookedCommand._lifeCycleHooks[event].forEach((callback) => {
          hooks.push({ hookedCommand, callback });
        });
      });
    if (event === 'postAction') {
      hooks.reverse();
    }

    hooks.forEach((hookDetail) => {
      result = this._chainOrCall(result, () => {
        return hookDetail.callback(hookDetail.hookedCommand, this);
      });
    });
    return result;
  }

  /**
   *
   * @param {(Promise|undefined)} promise
   * @param {Command} subCommand
   * @param {string} event
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCallSubCommandHook(promise, subCommand, event) {
    let result = promise;
    if (this._lifeCycleHooks[event] !== undefined) {
      this._lifeCycleHooks[event].forEach((hook) => {
        result = this._chainOrCall(result, () => {
          return hook(this, subCommand);
        });
      });
    }
    return result;
  }

  /**
   * Process arguments in context of this command.
   * Returns action result, in case it is a promise.
   *
   * @private
   */

  _parseCommand(operands, unknown) {
    const parsed = this.parseOptions(unknown);
    this._parseOptionsEnv(); // after cli, so parseArg not called on both cli and env
    this._parseOptionsImplied();
    operands = operands.concat(parsed.operands);
    unknown = parsed.unknown;
    this.args = operands.concat(unknown);

    if (operands && this._findCommand(operands[0])) {
      return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
    }
    if (
      this._getHelpCommand() &&
      operands[0] === this._getHelpCommand().name()
    ) {
      return this._dispatchHelpCommand(operands[1]);
    }
    if (this._defaultCommandName) {
      this._outputHelpIfRequested(unknown); // Run the help for default command from parent rather than passing to default command
      return this._dispatchSubcommand(
        this._defaultCommandName,
        operands,
        unknown,
      );
    }
    if (
      this.commands.length &&
      this.args.length === 0 &&
      !this._actionHandler &&
      !this._defaultCommandName
    ) {
      // probably missing subcommand and no handler, user needs help (and exit)
      this.help({ error: true });
    }

    this._outputHelpIfRequested(parsed.unknown);
    this._checkForMissingMandatoryOptions();
    this._checkForConflictingOptions();

    // We do not always call this check to avoid masking a "better" error, like unknown command.
    const checkForUnknownOptions = () => {
      if (parsed.unknown.length > 0) {
        this.unknownOption(parsed.unknown[0]);
      }
    };

    const commandEvent = `command:${this.name()}`;
    if (this._actionHandler) {
      checkForUnknownOptions();
      this._processArguments();

      let promiseChain;
      promiseChain = this._chainOrCallHooks(promiseChain, 'preAction');
      promiseChain = this._chainOrCall(promiseChain, () =>
        this._actionHandler(this.processedArgs),
      );
      if (this.parent) {
        promiseChain = this._chainOrCall(promiseChain, () => {
          this.parent.emit(commandEvent, operands, unknown); // legacy
        });
      }
      promiseChain = this._chainOrCallHooks(promiseChain, 'postAction');
      return promiseChain;
    }
    if (this.parent?.listenerCount(commandEvent)) {
      checkForUnknownOptions();
      this._processArguments();
      this.parent.emit(commandEvent, operands, unknown); // legacy
    } else if (operands.length) {
      if (this._findCommand('*')) {
        // legacy default command
        return this._dispatchSubcommand('*', operands, unknown);
      }
      if (this.listenerCount('command:*')) {
        // skip option check, emit event for possible misspelling suggestion
        this.emit('command:*', operands, unknown);
      } else if (this.commands.length) {
        this.unknownCommand();
      } else {
        checkForUnknownOptions();
        this._processArguments();
      }
    } else if (this.commands.length) {
      checkForUnknownOptions();
      // This command has subcommands and nothing hooked up at this level, so display help (and exit).
      this.help({ error: true });
    } else {
      checkForUnknownOptions();
      this._processArguments();
      // fall through for caller to handle after calling .parse()
    }
  }

  /**
   * Find matching command.
   *
   * @private
   * @return {Command | undefined}
   */
  _findCommand(name) {
    if (!name) return undefined;
    return this.commands.find(
      (cmd) => cmd._name === name || cmd._aliases.includes(name),
    );
  }

  /**
   * Return an option matching `arg` if any.
   *
   * @param {string} arg
   * @return {Option}
   * @package
   */

  _findOption(arg) {
    return this.options.find((option) => option.is(arg));
  }

  /**
   * Display an error message if a mandatory option does not have a value.
   * Called after checking for help flags in leaf subcommand.
   *
   * @private
   */

  _checkForMissingMandatoryOptions() {
    // Walk up hierarchy so can call in subcommand after checking for displaying help.
    this._getCommandAndAncestors().forEach((cmd) => {
      cmd.options.forEach((anOption) => {
        if (
          anOption.mandatory &&
          cmd.getOptionValue(anOption.attributeName()) === undefined
        ) {
          cmd.missingMandatoryOptionValue(anOption);
        }
      });
    });
  }

  /**
   * Display an error message if conflicting options are used together in this.
   *
   * @private
   */
  _checkForConflictingLocalOptions() {
    const definedNonDefaultOptions = this.options.filter((option) => {
      const optionKey = option.attributeName();
      if (this.getOptionValue(optionKey) === undefined) {
        return false;
      }
      return this.getOptionValueSource(optionKey) !== 'default';
    });

    const optionsWithConflicting = definedNonDefaultOptions.filter(
      (option) => option.conflictsWith.length > 0,
    );

    optionsWithConflicting.forEach((option) => {
      const conflictingAndDefined = definedNonDefaultOptions.find((defined) =>
        option.conflictsWith.includes(defined.attributeName()),
      );
      if (conflictingAndDefined) {
        this._conflictingOption(option, conflictingAndDefined);
      }
    });
  }

  /**
   * Display an error message if conflicting options are used together.
   * Called after checking for help flags in leaf subcommand.
   *
   * @private
   */
  _checkForConflictingOptions() {
    // Walk up hierarchy so can call in subcommand after checking for displaying help.
    this._getCommandAndAncestors().forEach((cmd) => {
      cmd._checkForConflictingLocalOptions();
    });
  }

  /**
   * Parse options from `argv` removing known options,
   * and return argv split into operands and unknown arguments.
   *
   * Side effects: modifies command by storing options. Does not reset state if called again.
   *
   * Examples:
   *
   *     argv => operands, unknown
   *     --known kkk op => [op], []
   *     op --known kkk => [op], []
   *     sub --unknown uuu op => [sub], [--unknown uuu op]
   *     sub -- --unknown uuu op => [sub --unknown uuu op], []
   *
   * @param {string[]} args
   * @return {{operands: string[], unknown: string[]}}
   */

  parseOptions(args) {
    const operands = []; // operands, not options or values
    const unknown = []; // first unknown option and remaining unknown args
    let dest = operands;

    function maybeOption(arg) {
      return arg.length > 1 && arg[0] === '-';
    }

    const negativeNumberArg = (arg) => {
      // return false if not a negative number
      if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
      // negative number is ok unless digit used as an option in command hierarchy
      return !this._getCommandAndAncestors().some((cmd) =>
        cmd.options
          .map((opt) => opt.short)
          .some((short) => /^-\d$/.test(short)),
      );
    };

    // parse options
    let activeVariadicOption = null;
    let activeGroup = null; // working through group of short options, like -abc
    let i = 0;
    while (i < args.length || activeGroup) {
      const arg = activeGroup ?? args[i++];
      activeGroup = null;

      // literal
      if (arg === '--') {
        if (dest === unknown) dest.push(arg);
        dest.push(...args.slice(i));
        break;
      }

      if (
        activeVariadicOption &&
        (!maybeOption(arg) || negativeNumberArg(arg))
      ) {
        this.emit(`option:${activeVariadicOption.name()}`, arg);
        continue;
      }
      activeVariadicOption = null;

      if (maybeOption(arg)) {
        const option = this._findOption(arg);
        // recognised option, call listener to assign value with possible custom processing
        if (option) {
          if (option.required) {
            const value = args[i++];
            if (value === undefined) this.optionMissingArgument(option);
            this.emit(`option:${option.name()}`, value);
          } else if (option.optional) {
            let value = null;
            // historical behaviour is optional value is following arg unless an option
            if (
              i < args.length &&
              (!maybeOption(args[i]) || negativeNumberArg(args[i]))
            ) {
              value = args[i++];
            }
            this.emit(`option:${option.name()}`, value);
          } else {
            // boolean flag
            this.emit(`option:${option.name()}`);
          }
          activeVariadicOption = option.variadic ? option : null;
          continue;
        }
      }

      // Look for combo options following single dash, eat first one if known.
      if (arg.length > 2 && arg[0] === '-' && arg[1] !== '-') {
        const option = this._findOption(`-${arg[1]}`);
        if (option) {
          if (
            option.required ||
            (option.optional && this._combineFlagAndOptionalValue)
          ) {
            // option with value following in same argument
            this.emit(`option:${option.name()}`, arg.slice(2));
          } else {
            // boolean option
            this.emit(`option:${option.name()}`);
            // remove the processed option and keep processing group
            activeGroup = `-${arg.slice(2)}`;
          }
          continue;
        }
      }

      // Look for known long flag with value, like --foo=bar
      if (/^--[^=]+=/.test(arg)) {
        const index = arg.indexOf('=');
        const option = this._findOption(arg.slice(0, index));
        if (option && (option.required || option.optional)) {
          this.emit(`option:${option.name()}`, arg.slice(index + 1));
          continue;
        }
      }

      // Not a recognised option by this command.
      // Might be a command-argument, or subcommand option, or unknown option, or help command or option.

      // An unknown option means further arguments also classified as unknown so can be reprocessed by subcommands.
      // A negative number in a leaf command is not an unknown option.
      if (
        dest === operands &&
        maybeOption(arg) &&
        !(this.commands.length === 0 && negativeNumberArg(arg))
      ) {
        dest = unknown;
      }

      // If using positionalOptions, stop processing our options at subcommand.
      if (
        (this._enablePositionalOptions || this._passThroughOptions) &&
        operands.length === 0 &&
        unknown.length === 0
      ) {
        if (this._findCommand(arg)) {
          operands.push(arg);
          unknown.push(...args.slice(i));
          break;
        } else if (
          this._getHelpCommand() &&
          arg === this._getHelpCommand().name()
        ) {
          operands.push(arg, ...args.slice(i));
          break;
        } else if (this._defaultCommandName) {
          unknown.push(arg, ...args.slice(i));
          break;
        }
      }

      // If using passThroughOptions, stop processing options at first command-argument.
      if (this._passThroughOptions) {
        dest.push(arg, ...args.slice(i));
        break;
      }

      // add arg
      dest.push(arg);
    }

    return { operands, unknown };
  }

  /**
   * Return an object containing local option values as key-value pairs.
   *
   * @return {object}
   */
  opts() {
    if (this._storeOptionsAsProperties) {
      // Preserve original behaviour so backwards compatible when still using properties
      const result = {};
      const len = this.options.length;

      for (let i = 0; i < len; i++) {
        const key = this.options[i].attributeName();
        result[key] =
          key === this._versionOptionName ? this._version : this[key];
      }
      return result;
    }

    return this._optionValues;
  }

  /**
   * Return an object containing merged local and global option values as key-value pairs.
   *
   * @return {object}
   */
  optsWithGlobals() {
    // globals overwrite locals
    return this._getCommandAndAncestors().reduce(
      (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
      {},
    );
  }

  /**
   * Display error message and exit (or call exitOverride).
   *
   * @param {string} message
   * @param {object} [errorOptions]
   * @param {string} [errorOptions.code] - an id string representing the error
   * @param {number} [errorOptions.exitCode] - used with process.exit
   */
  error(message, errorOptions) {
    // output handling
    this._outputConfiguration.outputError(
      `${message}\n`,
      this._outputConfiguration.writeErr,
    );
    if (typeof this._showHelpAfterError === 'string') {
      this._outputConfiguration.writeErr(`${this._showHelpAfterError}\n`);
    } else if (this._showHelpAfterError) {
      this._outputConfiguration.writeErr('\n');
      this.outputHelp({ error: true });
    }

    // exit handling
    const config = errorOptions || {};
    const exitCode = config.exitCode || 1;
    const code = config.code || 'commander.error';
    this._exit(exitCode, code, message);
  }

  /**
   * Apply any option related environment variables, if option does
   * not have a value from cli or client code.
   *
   * @private
   */
  _parseOptionsEnv() {
    this.options.forEach((option) => {
      if (option.envVar && option.envVar in process.env) {
        const optionKey = option.attributeName();
        // Priority check. Do not overwrite cli or options from unknown source (client-code).
        if (
          this.getOptionValue(optionKey) === undefined ||
          ['default', 'config', 'env'].includes(
            this.getOptionValueSource(optionKey),
          )
        ) {
          if (option.required || option.optional) {
            // option can take a value
            // keep very simple, optional always takes value
            this.emit(`optionEnv:${option.name()}`, process.env[option.envVar]);
          } else {
            // boolean
            // keep very simple, only care that envVar defined and not the value
            this.emit(`optionEnv:${option.name()}`);
          }
        }
      }
    });
  }

  /**
   * Apply any implied option values, if option is undefined or default value.
   *
   * @private
   */
  _parseOptionsImplied() {
    const dualHelper = new DualOptions(this.options);
    const hasCustomOptionValue = (optionKey) => {
      return (
        this.getOptionValue(optionKey) !== undefined &&
        !['default', 'implied'].includes(this.getOptionValueSource(optionKey))
      );
    };
    this.options
      .filter(
        (option) =>
          option.implied !== undefined &&
          hasCustomOptionValue(option.attributeName()) &&
          dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option,
          ),
      )
      .forEach((option) => {
        Object.keys(option.implied)
          .filter((impliedKey) => !hasCustomOptionValue(impliedKey))
          .forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              'implied',
            );
          });
      });
  }

  /**
   * Argument `name` is missing.
   *
   * @param {string} name
   * @private
   */

  missingArgument(name) {
    const message = `error: missing required argument '${name}'`;
    this.error(message, { code: 'commander.missingArgument' });
  }

  /**
   * `Option` is missing an argument.
   *
   * @param {Option} option
   * @private
   */

  optionMissingArgument(option) {
    const message = `error: option '${option.flags}' argument missing`;
    this.error(message, { code: 'commander.optionMissingArgument' });
  }

  /**
   * `Option` does not have a value, and is a mandatory option.
   *
   * @param {Option} option
   * @private
   */

  missingMandatoryOptionValue(option) {
    const message = `error: required option '${option.flags}' not specified`;
    this.error(message, { code: 'commander.missingMandatoryOptionValue' });
  }

  /**
   * `Option` conflicts with another option.
   *
   * @param {Option} option
   * @param {Option} conflictingOption
   * @private
   */
  _conflictingOption(option, conflictingOption) {
    // The calling code does not know whether a negated option is the source of the
    // value, so do some work to take an educated guess.
    const findBestOptionFromValue = (option) => {
      const optionKey = option.attributeName();
      const optionValue = this.getOptionValue(optionKey);
      const negativeOption = this.options.find(
        (target) => target.negate && optionKey === target.attributeName(),
      );
      const positiveOption = this.options.find(
        (target) => !target.negate && optionKey === target.attributeName(),
      );
      if (
        negativeOption &&
        ((negativeOption.presetArg === undefined && optionValue === false) ||
          (negativeOption.presetArg !== undefined &&
            optionValue === negativeOption.presetArg))
      ) {
        return negativeOption;
      }
      return positiveOption || option;
    };

    const getErrorMessage = (option) => {
      const bestOption = findBestOptionFromValue(option);
      const optionKey = bestOption.attributeName();
      const source = this.getOptionValueSource(optionKey);
      if (source === 'env') {
        return `environment variable '${bestOption.envVar}'`;
      }
      return `option '${bestOption.flags}'`;
    };

    const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
    this.error(message, { code: 'commander.conflictingOption' });
  }

  /**
   * Unknown option `flag`.
   *
   * @param {string} flag
   * @private
   */

  unknownOption(flag) {
    if (this._allowUnknownOption) return;
    let suggestion = '';

    if (flag.startsWith('--') && this._showSuggestionAfterError) {
      // Looping to pick up the global options too
      let candidateFlags = [];
      // eslint-disable-next-line @typescript-eslint/no-this-alias
      let command = this;
      do {
        const moreFlags = command
          .createHelp()
          .visibleOptions(command)
          .filter((option) => option.long)
          .map((option) => option.long);
        candidateFlags = candidateFlags.concat(moreFlags);
        command = command.parent;
      } while (command && !command._enablePositionalOptions);
      suggestion = suggestSimilar(flag, candidateFlags);
    }

    const message = `error: unknown option '${flag}'${suggestion}`;
    this.error(message, { code: 'commander.unknownOption' });
  }

  /**
   * Excess arguments, more than expected.
   *
   * @param {string[]} receivedArgs
   * @private
   */

  _excessArguments(receivedArgs) {
    if (this._allowExcessArguments) return;

    const expected = this.registeredArguments.length;
    const s = expected === 1 ? '' : 's';
    const forSubcommand = this.parent ? ` for '${this.name()}'` : '';
    const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
    this.error(message, { code: 'commander.excessArguments' });
  }

  /**
   * Unknown command.
   *
   * @private
   */

  unknownCommand() {
    const unknownName = this.args[0];
    let suggestion = '';

    if (this._showSuggestionAfterError) {
      const candidateNames = [];
      this.createHelp()
        .visibleCommands(this)
        .forEach((command) => {
          candidateNames.push(command.name());
          // just visible alias
          if (command.alias()) candidateNames.push(command.alias());
        });
      suggestion = suggestSimilar(unknownName, candidateNames);
    }

    const message = `error: unknown command '${unknownName}'${suggestion}`;
    this.error(message, { code: 'commander.unknownCommand' });
  }

  /**
   * Get or set the program version.
   *
   * This method auto-registers the "-V, --version" option which will print the version number.
   *
   * You can optionally supply the flags and description to override the defaults.
   *
   * @param {string} [str]
   * @param {string} [flags]
   * @param {string} [description]
   * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
   */

  version(str, flags, description) {
    if (str === undefined) return this._version;
    this._version = str;
    flags = flags || '-V, --version';
    description = description || 'output the version number';
    const versionOption = this.createOption(flags, description);
    this._versionOptionName = versionOption.attributeName();
    this._registerOption(versionOption);

    this.on('option:' + versionOption.name(), () => {
      this._outputConfiguration.writeOut(`${str}\n`);
      this._exit(0, 'commander.version', str);
    });
    return this;
  }

  /**
   * Set the description.
   *
   * @param {string} [str]
   * @param {object} [argsDescription]
   * @return {(string|Command)}
   */
  description(str, argsDescription) {
    if (str === undefined && argsDescription === undefined)
      return this._description;
    this._description = str;
    if (argsDescription) {
      this._argsDescription = argsDescription;
    }
    return this;
  }

  /**
   * Set the summary. Used when listed as subcommand of parent.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */
  summary(str) {
    if (str === undefined) return this._summary;
    this._summary = str;
    return this;
  }

  /**
   * Set an alias for the command.
   *
   * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
   *
   * @param {string} [alias]
   * @return {(string|Command)}
   */

  alias(alias) {
    if (alias === undefined) return this._aliases[0]; // just return first, for backwards compatibility

    /** @type {Command} */
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    let command = this;
    if (
      this.commands.length !== 0 &&
      this.commands[this.commands.length - 1]._executableHandler
    ) {
      // assume adding alias for last added executable subcommand, rather than this
      command = this.commands[this.commands.length - 1];
    }

    if (alias === command._name)
      throw new Error("Command alias can't be the same as its name");
    const matchingCommand = this.parent?._findCommand(alias);
    if (matchingCommand) {
      // c.f. _registerCommand
      const existingCmd = [matchingCommand.name()]
        .concat(matchingCommand.aliases())
        .join('|');
      throw new Error(
        `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`,
      );
    }

    command._aliases.push(alias);
    return this;
  }

  /**
   * Set aliases for the command.
   *
   * Only the first alias is shown in the auto-generated help.
   *
   * @param {string[]} [aliases]
   * @return {(string[]|Command)}
   */

  aliases(aliases) {
    // Getter for the array of aliases is the main reason for having aliases() in addition to alias().
    if (aliases === undefined) return this._aliases;

    aliases.forEach((alias) => this.alias(alias));
    return this;
  }

  /**
   * Set / get the command usage `str`.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */

  usage(str) {
    if (str === undefined) {
      if (this._usage) return this._usage;

      const args = this.registeredArguments.map((arg) => {
        return humanReadableArgName(arg);
      });
      return []
        .concat(
          this.options.length || this._helpOption !== null ? '[options]' : [],
          this.commands.length ? '[command]' : [],
          this.registeredArguments.length ? args : [],
        )
        .join(' ');
    }

    this._usage = str;
    return this;
  }

  /**
   * Get or set the name of the command.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */

  name(str) {
    if (str === undefined) return this._name;
    this._name = str;
    return this;
  }

  /**
   * Set/get the help group heading for this subcommand in parent command's help.
   *
   * @param {string} [heading]
   * @return {Command | string}
   */

  helpGroup(heading) {
    if (heading === undefined) return this._helpGroupHeading ?? '';
    this._helpGroupHeading = heading;
    return this;
  }

  /**
   * Set/get the default help group heading for subcommands added to this command.
   * (This does not override a group set directly on the subcommand using .helpGroup().)
   *
   * @example
   * program.commandsGroup('Development Commands:);
   * program.command('watch')...
   * program.command('lint')...
   * ...
   *
   * @param {string} [heading]
   * @returns {Command | string}
   */
  commandsGroup(heading) {
    if (heading === undefined) return this._defaultCommandGroup ?? '';
    this._defaultCommandGroup = heading;
    return this;
  }

  /**
   * Set/get the default help group heading for options added to this command.
   * (This does not override a group set directly on the option using .helpGroup().)
   *
   * @example
   * program
   *   .optionsGroup('Development Options:')
   *   .option('-d, --debug', 'output extra debugging')
   *   .option('-p, --profile', 'output profiling information')
   *
   * @param {string} [heading]
   * @returns {Command | string}
   */
  optionsGroup(heading) {
    if (heading === undefined) return this._defaultOptionGroup ?? '';
    this._defaultOptionGroup = heading;
    return this;
  }

  /**
   * @param {Option} option
   * @private
   */
  _initOptionGroup(option) {
    if (this._defaultOptionGroup && !option.helpGroupHeading)
      option.helpGroup(this._defaultOptionGroup);
  }

  /**
   * @param {Command} cmd
   * @private
   */
  _initCommandGroup(cmd) {
    if (this._defaultCommandGroup && !cmd.helpGroup())
      cmd.helpGroup(this._defaultCommandGroup);
  }

  /**
   * Set the name of the command from script filename, such as process.argv[1],
   * or require.main.filename, or __filename.
   *
   * (Used internally and public although not documented in README.)
   *
   * @example
   * program.nameFromFilename(require.main.filename);
   *
   * @param {string} filename
   * @return {Command}
   */

  nameFromFilename(filename) {
    this._name = path.basename(filename, path.extname(filename));

    return this;
  }

  /**
   * Get or set the directory for searching for executable subcommands of this command.
   *
   * @example
   * program.executableDir(__dirname);
   * // or
   * program.executableDir('subcommands');
   *
   * @param {string} [path]
   * @return {(string|null|Command)}
   */

  executableDir(path) {
    if (path === undefined) return this._executableDir;
    this._executableDir = path;
    return this;
  }

  /**
   * Return program help documentation.
   *
   * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
   * @return {string}
   */

  helpInformation(contextOptions) {
    const helper = this.createHelp();
    const context = this._getOutputContext(contextOptions);
    helper.prepareContext({
      error: context.error,
      helpWidth: context.helpWidth,
      outputHasColors: context.hasColors,
    });
    const text = helper.formatHelp(this, helper);
    if (context.hasColors) return text;
    return this._outputConfiguration.stripColor(text);
  }

  /**
   * @typedef HelpContext
   * @type {object}
   * @property {boolean} error
   * @property {number} helpWidth
   * @property {boolean} hasColors
   * @property {function} write - includes stripColor if needed
   *
   * @returns {HelpContext}
   * @private
   */

  _getOutputContext(contextOptions) {
    contextOptions = contextOptions || {};
    const error = !!contextOptions.error;
    let baseWrite;
    let hasColors;
    let helpWidth;
    if (error) {
      baseWrite = (str) => this._outputConfiguration.writeErr(str);
      hasColors = this._outputConfiguration.getErrHasColors();
      helpWidth = this._outputConfiguration.getErrHelpWidth();
    } else {
      baseWrite = (str) => this._outputConfiguration.writeOut(str);
      hasColors = this._outputConfiguration.getOutHasColors();
      helpWidth = this._outputConfiguration.getOutHelpWidth();
    }
    const write = (str) => {
      if (!hasColors) str = this._outputConfiguration.stripColor(str);
      return baseWrite(str);
    };
    return { error, write, hasColors, helpWidth };
  }

  /**
   * Output help information for this command.
   *
   * Outputs built-in help, and custom text added using `.addHelpText()`.
   *
   * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
   */

  outputHelp(contextOptions) {
    let deprecatedCallback;
    if (typeof contextOptions === 'function') {
      deprecatedCallback = contextOptions;
      contextOptions = undefined;
    }

    const outputContext = this._getOutputContext(contextOptions);
    /** @type {HelpTextEventContext} */
    const eventContext = {
      error: outputContext.error,
      write: outputContext.write,
      command: this,
    };

    this._getCommandAndAncestors()
      .reverse()
      .forEach((command) => command.emit('beforeAllHelp', eventContext));
    this.emit('beforeHelp', eventContext);

    let helpInformation = this.helpInformation({ error: outputContext.error });
    if (deprecatedCallback) {
      helpInformation = deprecatedCallback(helpInformation);
      if (
        typeof helpInformation !== 'string' &&
        !Buffer.isBuffer(helpInformation)
      ) {
        throw new Error('outputHelp callback must return a string or a Buffer');
      }
    }
    outputContext.write(helpInformation);

    if (this._getHelpOption()?.long) {
      this.emit(this._getHelpOption().long); // deprecated
    }
    this.emit('afterHelp', eventContext);
    this._getCommandAndAncestors().forEach((command) =>
      command.emit('afterAllHelp', eventContext),
    );
  }

  /**
   * You can pass in flags and a description to customise the built-in help option.
   * Pass in false to disable the built-in help option.
   *
   * @example
   * program.helpOption('-?, --help' 'show help'); // customise
   * program.helpOption(false); // disable
   *
   * @param {(string | boolean)} flags
   * @param {string} [description]
   * @return {Command} `this` command for chaining
   */

  helpOption(flags, description) {
    // Support enabling/disabling built-in help option.
    if (typeof flags === 'boolean') {
      if (flags) {
        if (this._helpOption === null) this._helpOption = undefined; // reenable
        if (this._defaultOptionGroup) {
          // make the option to store the group
          this._initOptionGroup(this._getHelpOption());
        }
      } else {
        this._helpOption = null; // disable
      }
      return this;
    }

    // Customise flags and description.
    this._helpOption = this.createOption(
      flags ?? '-h, --help',
      description ?? 'display help for command',
    );
    // init group unless lazy create
    if (flags || description) this._initOptionGroup(this._helpOption);

    return this;
  }

  /**
   * Lazy create help option.
   * Returns null if has been disabled with .helpOption(false).
   *
   * @returns {(Option | null)} the help option
   * @package
   */
  _getHelpOption() {
    // Lazy create help option on demand.
    if (this._helpOption === undefined) {
      this.helpOption(undefined, undefined);
    }
    return this._helpOption;
  }

  /**
   * Supply your own option to use for the built-in help option.
   * This is an alternative to using helpOption() to customise the flags and description etc.
   *
   * @param {Option} option
   * @return {Command} `this` command for chaining
   */
  addHelpOption(option) {
    this._helpOption = option;
    this._initOptionGroup(option);
    return this;
  }

  /**
   * Output help information and exit.
   *
   * Outputs built-in help, and custom text added using `.addHelpText()`.
   *
   * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
   */

  help(contextOptions) {
    this.outputHelp(contextOptions);
    let exitCode = Number(process.exitCode ?? 0); // process.exitCode does allow a string or an integer, but we prefer just a number
    if (
      exitCode === 0 &&
      contextOptions &&
      typeof contextOptions !== 'function' &&
      contextOptions.error
    ) {
      exitCode = 1;
    }
    // message: do not have all displayed text available so only passing placeholder.
    this._exit(exitCode, 'commander.help', '(outputHelp)');
  }

  /**
   * // Do a little typing to coordinate emit and listener for the help text events.
   * @typedef HelpTextEventContext
   * @type {object}
   * @property {boolean} error
   * @property {Command} command
   * @property {function} write
   */

  /**
   * Add additional text to be displayed with the built-in help.
   *
   * Position is 'before' or 'after' to affect just this command,
   * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
   *
   * @param {string} position - before or after built-in help
   * @param {(string | Function)} text - string to add, or a function returning a string
   * @return {Command} `this` command for chaining
   */

  addHelpText(position, text) {
    const allowedValues = ['beforeAll', 'before', 'after', 'afterAll'];
    if (!allowedValues.includes(position)) {
      throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
    }

    const helpEvent = `${position}Help`;
    this.on(helpEvent, (/** @type {HelpTextEventContext} */ context) => {
      let helpStr;
      if (typeof text === 'function') {
        helpStr = text({ error: context.error, command: context.command });
      } else {
        helpStr = text;
      }
      // Ignore falsy value when nothing to output.
      if (helpStr) {
        context.write(`${helpStr}\n`);
      }
    });
    return this;
  }

  /**
   * Output help information if help flags specified
   *
   * @param {Array} args - array of options to search for help flags
   * @private
   */

  _outputHelpIfRequested(args) {
    const helpOption = this._getHelpOption();
    const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
    if (helpRequested) {
      this.outputHelp();
      // (Do not have all displayed text available so only passing placeholder.)
      this._exit(0, 'commander.helpDisplayed', '(outputHelp)');
    }
  }
}

/**
 * Scan arguments and increment port number for inspect calls (to avoid conflicts when spawning new command).
 *
 * @param {string[]} args - array of arguments from node.execArgv
 * @returns {string[]}
 * @private
 */

function incrementNodeInspectorPort(args) {
  // Testing for these options:
  //  --inspect[=[host:]port]
  //  --inspect-brk[=[host:]port]
  //  --inspect-port=[host:]port
  return args.map((arg) => {
    if (!arg.startsWith('--inspect')) {
      return arg;
    }
    let debugOption;
    let debugHost = '127.0.0.1';
    let debugPort = '9229';
    let match;
    if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
      // e.g. --inspect
      debugOption = match[1];
    } else if (
      (match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null
    ) {
      debugOption = match[1];
      if (/^\d+$/.test(match[3])) {
        // e.g. --inspect=1234
        debugPort = match[3];
      } else {
        // e.g. --inspect=localhost
        debugHost = match[3];
      }
    } else if (
      (match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null
    ) {
      // e.g. --inspect=localhost:1234
      debugOption = match[1];
      debugHost = match[3];
      debugPort = match[4];
    }

    if (debugOption && debugPort !== '0') {
      return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
    }
    return arg;
  });
}

/**
 * @returns {boolean | undefined}
 * @package
 */
function useColor() {
  // Test for common conventions.
  // NB: the observed behaviour is in combination with how author adds color! For example:
  //   - we do not test NODE_DISABLE_COLORS, but util:styletext does
  //   - we do test NO_COLOR, but Chalk does not
  //
  // References:
  // https://no-color.org
  // https://bixense.com/clicolors/
  // https://github.com/nodejs/node/blob/0a00217a5f67ef4a22384cfc80eb6dd9a917fdc1/lib/internal/tty.js#L109
  // https://github.com/chalk/supports-color/blob/c214314a14bcb174b12b3014b2b0a8de375029ae/index.js#L33
  // (https://force-color.org recent web page from 2023, does not match major javascript implementations)

  if (
    process.env.NO_COLOR ||
    process.env.FORCE_COLOR === '0' ||
    process.env.FORCE_COLOR === 'false'
  )
    return false;
  if (process.env.FORCE_COLOR || process.env.CLICOLOR_FORCE !== undefined)
    return true;
  return undefined;
}

exports.Command = Command;
exports.useColor = useColor; // exporting for tests


/***/ }),

/***/ 1135:
/***/ ((__unused_webpack_module, exports) => {

/**
 * CommanderError class
 */
class CommanderError extends Error {
  /**
   * Constructs the CommanderError class
   * @param {number} exitCode suggested exit code which could be used with process.exit
   * @param {string} code an id string representing the error
   * @param {string} message human-readable description of the error
   */
  constructor(exitCode, code, message) {
    super(message);
    // properly capture stack trace in Node.js
    Error.captureStackTrace(this, this.constructor);
    this.name = this.constructor.name;
    this.code = code;
    this.exitCode = exitCode;
    this.nestedError = undefined;
  }
}

/**
 * InvalidArgumentError class
 */
class InvalidArgumentError extends CommanderError {
  /**
   * Constructs the InvalidArgumentError class
   * @param {string} [message] explanation of why argument is invalid
   */
  constructor(message) {
    super(1, 'commander.invalidArgument', message);
    // properly capture stack trace in Node.js
    Error.captureStackTrace(this, this.constructor);
    this.name = this.constructor.name;
  }
}

exports.CommanderError = CommanderError;
exports.InvalidArgumentError = InvalidArgumentError;


/***/ }),

/***/ 9754:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { humanReadableArgName } = __nccwpck_require__(9154);

/**
 * TypeScript import types for JSDoc, used by Visual Studio Code IntelliSense and `npm run typescript-checkJS`
 * https://www.typescriptlang.org/docs/handbook/jsdoc-supported-types.html#import-types
 * @typedef { import("./argument.js").Argument } Argument
 * @typedef { import("./command.js").Command } Command
 * @typedef { import("./option.js").Option } Option
 */

// Although this is a class, methods are static in style to allow override using subclass or just functions.
class Help {
  constructor() {
    this.helpWidth = undefined;
    this.minWidthToWrap = 40;
    this.sortSubcommands = false;
    this.sortOptions = false;
    this.showGlobalOptions = false;
  }

  /**
   * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
   * and just before calling `formatHelp()`.
   *
   * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
   *
   * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
   */
  prepareContext(contextOptions) {
    this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
  }

  /**
   * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
   *
   * @param {Command} cmd
   * @returns {Command[]}
   */

  visibleCommands(cmd) {
    const visibleCommands = cmd.commands.filter((cmd) => !cmd._hidden);
    const helpCommand = cmd._getHelpCommand();
    if (helpCommand && !helpCommand._hidden) {
      visibleCommands.push(helpCommand);
    }
    if (this.sortSubcommands) {
      visibleCommands.sort((a, b) => {
        // @ts-ignore: because overloaded return type
        return a.name().localeCompare(b.name());
      });
    }
    return visibleCommands;
  }

  /**
   * Compare options for sort.
   *
   * @param {Option} a
   * @param {Option} b
   * @returns {number}
   */
  compareOptions(a, b) {
    const getSortKey = (option) => {
      // WYSIWYG for order displayed in help. Short used for comparison if present. No special handling for negated.
      return option.short
        ? option.short.replace(/^-/, '')
        : option.long.replace(/^--/, '');
    };
    return getSortKey(a).localeCompare(getSortKey(b));
  }

  /**
   * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
   *
   * @param {Command} cmd
   * @returns {Option[]}
   */

  visibleOptions(cmd) {
    const visibleOptions = cmd.options.filter((option) => !option.hidden);
    // Built-in help option.
    const helpOption = cmd._getHelpOption();
    if (helpOption && !helpOption.hidden) {
      // Automatically hide conflicting flags. Bit dubious but a historical behaviour that is convenient for single-command programs.
      const removeShort = helpOption.short && cmd._findOption(helpOption.short);
      const removeLong = helpOption.long && cmd._findOption(helpOption.long);
      if (!removeShort && !removeLong) {
        visibleOptions.push(helpOption); // no changes needed
      } else if (helpOption.long && !removeLong) {
        visibleOptions.push(
          cmd.createOption(helpOption.long, helpOption.description),
        );
      } else if (helpOption.short && !removeShort) {
        visibleOptions.push(
          cmd.createOption(helpOption.short, helpOption.description),
        );
      }
    }
    if (this.sortOptions) {
      visibleOptions.sort(this.compareOptions);
    }
    return visibleOptions;
  }

  /**
   * Get an array of the visible global options. (Not including help.)
   *
   * @param {Command} cmd
   * @returns {Option[]}
   */

  visibleGlobalOptions(cmd) {
    if (!this.showGlobalOptions) return [];

    const globalOptions = [];
    for (
      let ancestorCmd = cmd.parent;
      ancestorCmd;
      ancestorCmd = ancestorCmd.parent
    ) {
      const visibleOptions = ancestorCmd.options.filter(
        (option) => !option.hidden,
      );
      globalOptions.push(...visibleOptions);
    }
    if (this.sortOptions) {
      globalOptions.sort(this.compareOptions);
    }
    return globalOptions;
  }

  /**
   * Get an array of the arguments if any have a description.
   *
   * @param {Command} cmd
   * @returns {Argument[]}
   */

  visibleArguments(cmd) {
    // Side effect! Apply the legacy descriptions before the arguments are displayed.
    if (cmd._argsDescription) {
      cmd.registeredArguments.forEach((argument) => {
        argument.description =
          argument.description || cmd._argsDescription[argument.name()] || '';
      });
    }

    // If there are any arguments with a description then return all the arguments.
    if (cmd.registeredArguments.find((argument) => argument.description)) {
      return cmd.registeredArguments;
    }
    return [];
  }

  /**
   * Get the command term to show in the list of subcommands.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  subcommandTerm(cmd) {
    // Legacy. Ignores custom usage string, and nested commands.
    const args = cmd.registeredArguments
      .map((arg) => humanReadableArgName(arg))
      .join(' ');
    return (
      cmd._name +
      (cmd._aliases[0] ? '|' + cmd._aliases[0] : '') +
      (cmd.options.length ? ' [options]' : '') + // simplistic check for non-help option
      (args ? ' ' + args : '')
    );
  }

  /**
   * Get the option term to show in the list of options.
   *
   * @param {Option} option
   * @returns {string}
   */

  optionTerm(option) {
    return option.flags;
  }

  /**
   * Get the argument term to show in the list of arguments.
   *
   * @param {Argument} argument
   * @returns {string}
   */

  argumentTerm(argument) {
    return argument.name();
  }

  /**
   * Get the longest command term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestSubcommandTermLength(cmd, helper) {
    return helper.visibleCommands(cmd).reduce((max, command) => {
      return Math.max(
        max,
        this.displayWidth(
          helper.styleSubcommandTerm(helper.subcommandTerm(command)),
        ),
      );
    }, 0);
  }

  /**
   * Get the longest option term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestOptionTermLength(cmd, helper) {
    return helper.visibleOptions(cmd).reduce((max, option) => {
      return Math.max(
        max,
        this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))),
      );
    }, 0);
  }

  /**
   * Get the longest global option term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestGlobalOptionTermLength(cmd, helper) {
    return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
      return Math.max(
        max,
        this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))),
      );
    }, 0);
  }

  /**
   * Get the longest argument term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestArgumentTermLength(cmd, helper) {
    return helper.visibleArguments(cmd).reduce((max, argument) => {
      return Math.max(
        max,
        this.displayWidth(
          helper.styleArgumentTerm(helper.argumentTerm(argument)),
        ),
      );
    }, 0);
  }

  /**
   * Get the command usage to be displayed at the top of the built-in help.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  commandUsage(cmd) {
    // Usage
    let cmdName = cmd._name;
    if (cmd._aliases[0]) {
      cmdName = cmdName + '|' + cmd._aliases[0];
    }
    let ancestorCmdNames = '';
    for (
      let ancestorCmd = cmd.parent;
      ancestorCmd;
      ancestorCmd = ancestorCmd.parent
    ) {
      ancestorCmdNames = ancestorCmd.name() + ' ' + ancestorCmdNames;
    }
    return ancestorCmdNames + cmdName + ' ' + cmd.usage();
  }

  /**
   * Get the description for the command.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  commandDescription(cmd) {
    // @ts-ignore: because overloaded return type
    return cmd.description();
  }

  /**
   * Get the subcommand summary to show in the list of subcommands.
   * (Fallback to description for backwards compatibility.)
   *
   * @param {Command} cmd
   * @returns {string}
   */

  subcommandDescription(cmd) {
    // @ts-ignore: because overloaded return type
    return cmd.summary() || cmd.description();
  }

  /**
   * Get the option description to show in the list of options.
   *
   * @param {Option} option
   * @return {string}
   */

  optionDescription(option) {
    const extraInfo = [];

    if (option.argChoices) {
      extraInfo.push(
        // use stringify to match the display of the default value
        `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      );
    }
    if (option.defaultValue !== undefined) {
      // default for boolean and negated more for programmer than end user,
      // but show true/false for boolean option as may be for hand-rolled env or config processing.
      const showDefault =
        option.required ||
        option.optional ||
        (option.isBoolean() && typeof option.defaultValue === 'boolean');
      if (showDefault) {
        extraInfo.push(
          `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`,
        );
      }
    }
    // preset for boolean and negated are more for programmer than end user
    if (option.presetArg !== undefined && option.optional) {
      extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
    }
    if (option.envVar !== undefined) {
      extraInfo.push(`env: ${option.envVar}`);
    }
    if (extraInfo.length > 0) {
      const extraDescription = `(${extraInfo.join(', ')})`;
      if (option.description) {
        return `${option.description} ${extraDescription}`;
      }
      return extraDescription;
    }

    return option.description;
  }

  /**
   * Get the argument description to show in the list of arguments.
   *
   * @param {Argument} argument
   * @return {string}
   */

  argumentDescription(argument) {
    const extraInfo = [];
    if (argument.argChoices) {
      extraInfo.push(
        // use stringify to match the display of the default value
        `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      );
    }
    if (argument.defaultValue !== undefined) {
      extraInfo.push(
        `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`,
      );
    }
    if (extraInfo.length > 0) {
      const extraDescription = `(${extraInfo.join(', ')})`;
      if (argument.description) {
        return `${argument.description} ${extraDescription}`;
      }
      return extraDescription;
    }
    return argument.description;
  }

  /**
   * Format a list of items, given a heading and an array of formatted items.
   *
   * @param {string} heading
   * @param {string[]} items
   * @param {Help} helper
   * @returns string[]
   */
  formatItemList(heading, items, helper) {
    if (items.length === 0) return [];

    return [helper.styleTitle(heading), ...items, ''];
  }

  /**
   * Group items by their help group heading.
   *
   * @param {Command[] | Option[]} unsortedItems
   * @param {Command[] | Option[]} visibleItems
   * @param {Function} getGroup
   * @returns {Map<string, Command[] | Option[]>}
   */
  groupItems(unsortedItems, visibleItems, getGroup) {
    const result = new Map();
    // Add groups in order of appearance in unsortedItems.
    unsortedItems.forEach((item) => {
      const group = getGroup(item);
      if (!result.has(group)) result.set(group, []);
    });
    // Add items in order of appearance in visibleItems.
    visibleItems.forEach((item) => {
      const group = getGroup(item);
      if (!result.has(group)) {
        result.set(group, []);
      }
      result.get(group).push(item);
    });
    return result;
  }

  /**
   * Generate the built-in help text.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {string}
   */

  formatHelp(cmd, helper) {
    const termWidth = helper.padWidth(cmd, helper);
    const helpWidth = helper.helpWidth ?? 80; // in case prepareContext() was not called

    function callFormatItem(term, description) {
      return helper.formatItem(term, termWidth, description, helper);
    }

    // Usage
    let output = [
      `${helper.styleTitle('Usage:')} ${helper.styleUsage(helper.commandUsage(cmd))}`,
      '',
    ];

    // Description
    const commandDescription = helper.commandDescription(cmd);
    if (commandDescription.length > 0) {
      output = output.concat([
        helper.boxWrap(
          helper.styleCommandDescription(commandDescription),
          helpWidth,
        ),
        '',
      ]);
    }

    // Arguments
    const argumentList = helper.visibleArguments(cmd).map((argument) => {
      return callFormatItem(
        helper.styleArgumentTerm(helper.argumentTerm(argument)),
        helper.styleArgumentDescription(helper.argumentDescription(argument)),
      );
    });
    output = output.concat(
      this.formatItemList('Arguments:', argumentList, helper),
    );

    // Options
    const optionGroups = this.groupItems(
      cmd.options,
      helper.visibleOptions(cmd),
      (option) => option.helpGroupHeading ?? 'Options:',
    );
    optionGroups.forEach((options, group) => {
      const optionList = options.map((option) => {
        return callFormatItem(
          helper.styleOptionTerm(helper.optionTerm(option)),
          helper.styleOptionDescription(helper.optionDescription(option)),
        );
      });
      output = output.concat(this.formatItemList(group, optionList, helper));
    });

    if (helper.showGlobalOptions) {
      const globalOptionList = helper
        .visibleGlobalOptions(cmd)
        .map((option) => {
          return callFormatItem(
            helper.styleOptionTerm(helper.optionTerm(option)),
            helper.styleOptionDescription(helper.optionDescription(option)),
          );
        });
      output = output.concat(
        this.formatItemList('Global Options:', globalOptionList, helper),
      );
    }

    // Commands
    const commandGroups = this.groupItems(
      cmd.commands,
      helper.visibleCommands(cmd),
      (sub) => sub.helpGroup() || 'Commands:',
    );
    commandGroups.forEach((commands, group) => {
      const commandList = commands.map((sub) => {
        return callFormatItem(
          helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
          helper.styleSubcommandDescription(helper.subcommandDescription(sub)),
        );
      });
      output = output.concat(this.formatItemList(group, commandList, helper));
    });

    return output.join('\n');
  }

  /**
   * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
   *
   * @param {string} str
   * @returns {number}
   */
  displayWidth(str) {
    return stripColor(str).length;
  }

  /**
   * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
   *
   * @param {string} str
   * @returns {string}
   */
  styleTitle(str) {
    return str;
  }

  styleUsage(str) {
    // Usage has lots of parts the user might like to color separately! Assume default usage string which is formed like:
    //    command subcommand [options] [command] <foo> [bar]
    return str
      .split(' ')
      .map((word) => {
        if (word === '[options]') return this.styleOptionText(word);
        if (word === '[command]') return this.styleSubcommandText(word);
        if (word[0] === '[' || word[0] === '<')
          return this.styleArgumentText(word);
        return this.styleCommandText(word); // Restrict to initial words?
      })
      .join(' ');
  }
  styleCommandDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleOptionDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleSubcommandDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleArgumentDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleDescriptionText(str) {
    return str;
  }
  styleOptionTerm(str) {
    return this.styleOptionText(str);
  }
  styleSubcommandTerm(str) {
    // This is very like usage with lots of parts! Assume default string which is formed like:
    //    subcommand [options] <foo> [bar]
    return str
      .split(' ')
      .map((word) => {
        if (word === '[options]') return this.styleOptionText(word);
        if (word[0] === '[' || word[0] === '<')
          return this.styleArgumentText(word);
        return this.styleSubcommandText(word); // Restrict to initial words?
      })
      .join(' ');
  }
  styleArgumentTerm(str) {
    return this.styleArgumentText(str);
  }
  styleOptionText(str) {
    return str;
  }
  styleArgumentText(str) {
    return str;
  }
  styleSubcommandText(str) {
    return str;
  }
  styleCommandText(str) {
    return str;
  }

  /**
   * Calculate the pad width from the maximum term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  padWidth(cmd, helper) {
    return Math.max(
      helper.longestOptionTermLength(cmd, helper),
      helper.longestGlobalOptionTermLength(cmd, helper),
      helper.longestSubcommandTermLength(cmd, helper),
      helper.longestArgumentTermLength(cmd, helper),
    );
  }

  /**
   * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
   *
   * @param {string} str
   * @returns {boolean}
   */
  preformatted(str) {
    return /\n[^\S\r\n]/.test(str);
  }

  /**
   * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
   *
   * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
   *   TTT  DDD DDDD
   *        DD DDD
   *
   * @param {string} term
   * @param {number} termWidth
   * @param {string} description
   * @param {Help} helper
   * @returns {string}
   */
  formatItem(term, termWidth, description, helper) {
    const itemIndent = 2;
    const itemIndentStr = ' '.repeat(itemIndent);
    if (!description) return itemIndentStr + term;

    // Pad the term out to a consistent width, so descriptions are aligned.
    const paddedTerm = term.padEnd(
      termWidth + term.length - helper.displayWidth(term),
    );

    // Format the description.
    const spacerWidth = 2; // between term and description
    const helpWidth = this.helpWidth ?? 80; // in case prepareContext() was not called
    const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
    let formattedDescription;
    if (
      remainingWidth < this.minWidthToWrap ||
      helper.preformatted(description)
    ) {
      formattedDescription = description;
    } else {
      const wrappedDescription = helper.boxWrap(description, remainingWidth);
      formattedDescription = wrappedDescription.replace(
        /\n/g,
        '\n' + ' '.repeat(termWidth + spacerWidth),
      );
    }

    // Construct and overall indent.
    return (
      itemIndentStr +
      paddedTerm +
      ' '.repeat(spacerWidth) +
      formattedDescription.replace(/\n/g, `\n${itemIndentStr}`)
    );
  }

  /**
   * Wrap a string at whitespace, preserving existing line breaks.
   * Wrapping is skipped if the width is less than `minWidthToWrap`.
   *
   * @param {string} str
   * @param {number} width
   * @returns {string}
   */
  boxWrap(str, width) {
    if (width < this.minWidthToWrap) return str;

    const rawLines = str.split(/\r\n|\n/);
    // split up text by whitespace
    const chunkPattern = /[\s]*[^\s]+/g;
    const wrappedLines = [];
    rawLines.forEach((line) => {
      const chunks = line.match(chunkPattern);
      if (chunks === null) {
        wrappedLines.push('');
        return;
      }

      let sumChunks = [chunks.shift()];
      let sumWidth = this.displayWidth(sumChunks[0]);
      chunks.forEach((chunk) => {
        const visibleWidth = this.displayWidth(chunk);
        // Accumulate chunks while they fit into width.
        if (sumWidth + visibleWidth <= width) {
          sumChunks.push(chunk);
          sumWidth += visibleWidth;
          return;
        }
        wrappedLines.push(sumChunks.join(''));

        const nextChunk = chunk.trimStart(); // trim space at line break
        sumChunks = [nextChunk];
        sumWidth = this.displayWidth(nextChunk);
      });
      wrappedLines.push(sumChunks.join(''));
    });

    return wrappedLines.join('\n');
  }
}

/**
 * Strip style ANSI escape sequences from the string. In particular, SGR (Select Graphic Rendition) codes.
 *
 * @param {string} str
 * @returns {string}
 * @package
 */

function stripColor(str) {
  // eslint-disable-next-line no-control-regex
  const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
  return str.replace(sgrPattern, '');
}

exports.Help = Help;
exports.stripColor = stripColor;


/***/ }),

/***/ 5240:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { InvalidArgumentError } = __nccwpck_require__(1135);

class Option {
  /**
   * Initialize a new `Option` with the given `flags` and `description`.
   *
   * @param {string} flags
   * @param {string} [description]
   */

  constructor(flags, description) {
    this.flags = flags;
    this.description = description || '';

    this.required = flags.includes('<'); // A value must be supplied when the option is specified.
    this.optional = flags.includes('['); // A value is optional when the option is specified.
    // variadic test ignores <value,...> et al which might be used to describe custom splitting of single argument
    this.variadic = /\w\.\.\.[>\]]$/.test(flags); // The option can take multiple values.
    this.mandatory = false; // The option must have a value after parsing, which usually means it must be specified on command line.
    const optionFlags = splitOptionFlags(flags);
    this.short = optionFlags.shortFlag; // May be a short flag, undefined, or even a long flag (if option has two long flags).
    this.long = optionFlags.longFlag;
    this.negate = false;
    if (this.long) {
      this.negate = this.long.startsWith('--no-');
    }
    this.defaultValue = undefined;
    this.defaultValueDescription = undefined;
    this.presetArg = undefined;
    this.envVar = undefined;
    this.parseArg = undefined;
    this.hidden = false;
    this.argChoices = undefined;
    this.conflictsWith = [];
    this.implied = undefined;
    this.helpGroupHeading = undefined; // soft initialised when option added to command
  }

  /**
   * Set the default value, and optionally supply the description to be displayed in the help.
   *
   * @param {*} value
   * @param {string} [description]
   * @return {Option}
   */

  default(value, description) {
    this.defaultValue = value;
    this.defaultValueDescription = description;
    return this;
  }

  /**
   * Preset to use when option used without option-argument, especially optional but also boolean and negated.
   * The custom processing (parseArg) is called.
   *
   * @example
   * new Option('--color').default('GREYSCALE').preset('RGB');
   * new Option('--donate [amount]').preset('20').argParser(parseFloat);
   *
   * @param {*} arg
   * @return {Option}
   */

  preset(arg) {
    this.presetArg = arg;
    return this;
  }

  /**
   * Add option name(s) that conflict with this option.
   * An error will be displayed if conflicting options are found during parsing.
   *
   * @example
   * new Option('--rgb').conflicts('cmyk');
   * new Option('--js').conflicts(['ts', 'jsx']);
   *
   * @param {(string | string[])} names
   * @return {Option}
   */

  conflicts(names) {
    this.conflictsWith = this.conflictsWith.concat(names);
    return this;
  }

  /**
   * Specify implied option values for when this option is set and the implied options are not.
   *
   * The custom processing (parseArg) is not called on the implied values.
   *
   * @example
   * program
   *   .addOption(new Option('--log', 'write logging information to file'))
   *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
   *
   * @param {object} impliedOptionValues
   * @return {Option}
   */
  implies(impliedOptionValues) {
    let newImplied = impliedOptionValues;
    if (typeof impliedOptionValues === 'string') {
      // string is not documented, but easy mistake and we can do what user probably intended.
      newImplied = { [impliedOptionValues]: true };
    }
    this.implied = Object.assign(this.implied || {}, newImplied);
    return this;
  }

  /**
   * Set environment variable to check for option value.
   *
   * An environment variable is only used if when processed the current option value is
   * undefined, or the source of the current value is 'default' or 'config' or 'env'.
   *
   * @param {string} name
   * @return {Option}
   */

  env(name) {
    this.envVar = name;
    return this;
  }

  /**
   * Set the custom handler for processing CLI option arguments into option values.
   *
   * @param {Function} [fn]
   * @return {Option}
   */

  argParser(fn) {
    this.parseArg = fn;
    return this;
  }

  /**
   * Whether the option is mandatory and must have a value after parsing.
   *
   * @param {boolean} [mandatory=true]
   * @return {Option}
   */

  makeOptionMandatory(mandatory = true) {
    this.mandatory = !!mandatory;
    return this;
  }

  /**
   * Hide option in help.
   *
   * @param {boolean} [hide=true]
   * @return {Option}
   */

  hideHelp(hide = true) {
    this.hidden = !!hide;
    return this;
  }

  /**
   * @package
   */

  _collectValue(value, previous) {
    if (previous === this.defaultValue || !Array.isArray(previous)) {
      return [value];
    }

    previous.push(value);
    return previous;
  }

  /**
   * Only allow option value to be one of choices.
   *
   * @param {string[]} values
   * @return {Option}
   */

  choices(values) {
    this.argChoices = values.slice();
    this.parseArg = (arg, previous) => {
      if (!this.argChoices.includes(arg)) {
        throw new InvalidArgumentError(
          `Allowed choices are ${this.argChoices.join(', ')}.`,
        );
      }
      if (this.variadic) {
        return this._collectValue(arg, previous);
      }
      return arg;
    };
    return this;
  }

  /**
   * Return option name.
   *
   * @return {string}
   */

  name() {
    if (this.long) {
      return this.long.replace(/^--/, '');
    }
    return this.short.replace(/^-/, '');
  }

  /**
   * Return option name, in a camelcase format that can be used
   * as an object attribute key.
   *
   * @return {string}
   */

  attributeName() {
    if (this.negate) {
      return camelcase(this.name().replace(/^no-/, ''));
    }
    return camelcase(this.name());
  }

  /**
   * Set the help group heading.
   *
   * @param {string} heading
   * @return {Option}
   */
  helpGroup(heading) {
    this.helpGroupHeading = heading;
    return this;
  }

  /**
   * Check if `arg` matches the short or long flag.
   *
   * @param {string} arg
   * @return {boolean}
   * @package
   */

  is(arg) {
    return this.short === arg || this.long === arg;
  }

  /**
   * Return whether a boolean option.
   *
   * Options are one of boolean, negated, required argument, or optional argument.
   *
   * @return {boolean}
   * @package
   */

  isBoolean() {
    return !this.required && !this.optional && !this.negate;
  }
}

/**
 * This class is to make it easier to work with dual options, without changing the existing
 * implementation. We support separate dual options for separate positive and negative options,
 * like `--build` and `--no-build`, which share a single option value. This works nicely for some
 * use cases, but is tricky for others where we want separate behaviours despite
 * the single shared option value.
 */
class DualOptions {
  /**
   * @param {Option[]} options
   */
  constructor(options) {
    this.positiveOptions = new Map();
    this.negativeOptions = new Map();
    this.dualOptions = new Set();
    options.forEach((option) => {
      if (option.negate) {
        this.negativeOptions.set(option.attributeName(), option);
      } else {
        this.positiveOptions.set(option.attributeName(), option);
      }
    });
    this.negativeOptions.forEach((value, key) => {
      if (this.positiveOptions.has(key)) {
        this.dualOptions.add(key);
      }
    });
  }

  /**
   * Did the value come from the option, and not from possible matching dual option?
   *
   * @param {*} value
   * @param {Option} option
   * @returns {boolean}
   */
  valueFromOption(value, option) {
    const optionKey = option.attributeName();
    if (!this.dualOptions.has(optionKey)) return true;

    // Use the value to deduce if (probably) came from the option.
    const preset = this.negativeOptions.get(optionKey).presetArg;
    const negativeValue = preset !== undefined ? preset : false;
    return option.negate === (negativeValue === value);
  }
}

/**
 * Convert string from kebab-case to camelCase.
 *
 * @param {string} str
 * @return {string}
 * @private
 */

function camelcase(str) {
  return str.split('-').reduce((str, word) => {
    return str + word[0].toUpperCase() + word.slice(1);
  });
}

/**
 * Split the short and long flag out of something like '-m,--mixed <value>'
 *
 * @private
 */

function splitOptionFlags(flags) {
  let shortFlag;
  let longFlag;
  // short flag, single dash and single character
  const shortFlagExp = /^-[^-]$/;
  // long flag, double dash and at least one character
  const longFlagExp = /^--[^-]/;

  const flagParts = flags.split(/[ |,]+/).concat('guard');
  // Normal is short and/or long.
  if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
  if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
  // Long then short. Rarely used but fine.
  if (!shortFlag && shortFlagExp.test(flagParts[0]))
    shortFlag = flagParts.shift();
  // Allow two long flags, like '--ws, --workspace'
  // This is the supported way to have a shortish option flag.
  if (!shortFlag && longFlagExp.test(flagParts[0])) {
    shortFlag = longFlag;
    longFlag = flagParts.shift();
  }

  // Check for unprocessed flag. Fail noisily rather than silently ignore.
  if (flagParts[0].startsWith('-')) {
    const unsupportedFlag = flagParts[0];
    const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
    if (/^-[^-][^-]/.test(unsupportedFlag))
      throw new Error(
        `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`,
      );
    if (shortFlagExp.test(unsupportedFlag))
      throw new Error(`${baseError}
- too many short flags`);
    if (longFlagExp.test(unsupportedFlag))
      throw new Error(`${baseError}
- too many long flags`);

    throw new Error(`${baseError}
- unrecognised flag format`);
  }
  if (shortFlag === undefined && longFlag === undefined)
    throw new Error(
      `option creation failed due to no flags found in '${flags}'.`,
    );

  return { shortFlag, longFlag };
}

exports.Option = Option;
exports.DualOptions = DualOptions;


/***/ }),

/***/ 5030:
/***/ ((__unused_webpack_module, exports) => {

const maxDistance = 3;

function editDistance(a, b) {
  // https://en.wikipedia.org/wiki/Damerau–Levenshtein_distance
  // Calculating optimal string alignment distance, no substring is edited more than once.
  // (Simple implementation.)

  // Quick early exit, return worst case.
  if (Math.abs(a.length - b.length) > maxDistance)
    return Math.max(a.length, b.length);

  // distance between prefix substrings of a and b
  const d = [];

  // pure deletions turn a into empty string
  for (let i = 0; i <= a.length; i++) {
    d[i] = [i];
  }
  // pure insertions turn empty string into b
  for (let j = 0; j <= b.length; j++) {
    d[0][j] = j;
  }

  // fill matrix
  for (let j = 1; j <= b.length; j++) {
    for (let i = 1; i <= a.length; i++) {
      let cost = 1;
      if (a[i - 1] === b[j - 1]) {
        cost = 0;
      } else {
        cost = 1;
      }
      d[i][j] = Math.min(
        d[i - 1][j] + 1, // deletion
        d[i][j - 1] + 1, // insertion
        d[i - 1][j - 1] + cost, // substitution
      );
      // transposition
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
      }
    }
  }

  return d[a.length][b.length];
}

/**
 * Find close matches, restricted to same number of edits.
 *
 * @param {string} word
 * @param {string[]} candidates
 * @returns {string}
 */

function suggestSimilar(word, candidates) {
  if (!candidates || candidates.length === 0) return '';
  // remove possible duplicates
  candidates = Array.from(new Set(candidates));

  const searchingOptions = word.startsWith('--');
  if (searchingOptions) {
    word = word.slice(2);
    candidates = candidates.map((candidate) => candidate.slice(2));
  }

  let similar = [];
  let bestDistance = maxDistance;
  const minSimilarity = 0.4;
  candidates.forEach((candidate) => {
    if (candidate.length <= 1) return; // no one character guesses

    const distance = editDistance(word, candidate);
    const length = Math.max(word.length, candidate.length);
    const similarity = (length - distance) / length;
    if (similarity > minSimilarity) {
      if (distance < bestDistance) {
        // better edit distance, throw away previous worse matches
        bestDistance = distance;
        similar = [candidate];
      } else if (distance === bestDistance) {
        similar.push(candidate);
      }
    }
  });

  similar.sort((a, b) => a.localeCompare(b));
  if (searchingOptions) {
    similar = similar.map((candidate) => `--${candidate}`);
  }

  if (similar.length > 1) {
    return `\n(Did you mean one of ${similar.join(', ')}?)`;
  }
  if (similar.length === 1) {
    return `\n(Did you mean ${similar[0]}?)`;
  }
  return '';
}

exports.suggestSimilar = suggestSimilar;


/***/ }),

/***/ 1356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _roots_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4538);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5105);


/** Throws a `UserError` for wrong usage, and the signal's reason once a cancelled run has cleaned up. */
async function check(options) {
    const selection = await (0,_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(options);
    const { settings, notes } = selection;
    // The analysis is loaded only when there is something to analyse.
    const { roots, reported, findings } = settings && selection.jobs.length > 0
        ? await (await Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(6), __nccwpck_require__.e(563), __nccwpck_require__.e(161), __nccwpck_require__.e(108)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9108))).runJobs({ ...selection, settings })
        : { roots: [], reported: [], findings: [] };
    const verdict = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .V)(roots, reported, options.failOn);
    return { report: { formatVersion: 1, verdict, roots, findings: reported, notes }, findings };
}


/***/ }),

/***/ 6478:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gf: () => (/* binding */ backendTypeOf),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   aG: () => (/* binding */ jobsOf)
/* harmony export */ });
/** A workspace in the options picks the environments that use it. Other options are added to each environment's own. */
function jobsOf(root, settings, options) {
    const workspace = options.workspace ?? (options.env['TF_WORKSPACE'] || undefined);
    const { varFiles, backendConfig } = options;
    const environments = (options.planJson ? [] : settings.environmentsOf(root.directory)).filter((environment) => options.workspace === undefined || (environment.workspace ?? workspace) === workspace);
    if (environments.length === 0)
        return [{ ...root, environment: undefined, workspace, varFiles, backendConfig }];
    return environments.map((environment) => ({
        ...root,
        environment: environment.name,
        workspace: environment.workspace ?? workspace,
        varFiles: [...environment.varFiles, ...varFiles],
        backendConfig: [...environment.backendConfig, ...backendConfig],
    }));
}
function titleOf({ directory, environment }) {
    return environment === undefined ? directory : `${directory} (${environment})`;
}
function backendTypeOf({ backend }) {
    return backend && (backend.labels[0] ?? backend.type);
}


/***/ }),

/***/ 4538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  al: () => (/* binding */ affectedRoots),
  uw: () => (/* binding */ repositoryAt),
  Lt: () => (/* binding */ roots_select)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./lib/config/paths.js
var config_paths = __nccwpck_require__(6446);
// EXTERNAL MODULE: ./lib/config/repository.js + 14 modules
var repository = __nccwpck_require__(8993);
// EXTERNAL MODULE: ./lib/language/file-names.js
var file_names = __nccwpck_require__(8523);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __nccwpck_require__(7933);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __nccwpck_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(1421);
;// CONCATENATED MODULE: ./lib/check/git.js

const TIME_LIMIT_MS = 120_000;
const MAX_OUTPUT = 500_000_000;
/** How much history a shallow checkout fetches, step by step, in search of the merge base. */
const DEPTHS = [1, 100, 2000];
/** Asks git about one repository. It may fetch commits, but changes no file or branch. */
class Git {
    top;
    options;
    constructor(top, options) {
        this.top = top;
        this.options = options;
    }
    /** Undefined where git fails or is missing. */
    async run(args, extra = {}) {
        const { signal } = this.options;
        const env = { ...this.options.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...extra.env };
        const output = await new Promise((resolve) => {
            const settings = { cwd: this.top, env, signal, timeout: TIME_LIMIT_MS, maxBuffer: MAX_OUTPUT };
            const child = (0,external_node_child_process_.execFile)('git', args, settings, (error, stdout) => resolve(error ? undefined : stdout));
            child.stdin?.on('error', () => undefined).end(extra.input);
        });
        signal?.throwIfAborted();
        return output;
    }
    /** For commands with `-z`. */
    async list(args) {
        return (await this.run(args))?.split('\0').slice(0, -1);
    }
    /** The commit from which `HEAD` left `ref`, or `ref` itself where history does not tell. */
    async mergeBase(ref) {
        let commit = await this.commitOf(ref);
        const known = commit && (await this.commonAncestor(commit));
        if (known)
            return known;
        const remotes = (await this.run(['remote']))?.split('\n').filter(Boolean) ?? [];
        const named = remotes.find((name) => ref.startsWith(`${name}/`));
        const remote = named ?? (remotes.includes('origin') ? 'origin' : remotes[0]);
        const head = await this.commitOf('HEAD');
        if (!remote || !head)
            return commit;
        const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--refmap='];
        const shallow = (await this.run(['rev-parse', '--is-shallow-repository']))?.trim() === 'true';
        // `HEAD~1` is no name that a remote knows, but it resolves once there is enough history.
        const wanted = /^(HEAD|@)([~^]|$)/.test(ref) ? head : named ? ref.slice(named.length + 1) : ref;
        for (const depth of shallow ? DEPTHS : [0]) {
            if (depth > 1)
                await this.run([...fetch, `--deepen=${depth}`, remote, head]);
            if (wanted !== head && (!commit || depth > 1)) {
                const limit = depth === 0 ? [] : [commit ? `--deepen=${depth}` : `--depth=${depth}`];
                if ((await this.run([...fetch, ...limit, remote, commit ?? wanted])) === undefined)
                    return commit;
                commit ??= await this.commitOf('FETCH_HEAD');
            }
            commit ??= await this.commitOf(ref);
            const found = commit && (await this.commonAncestor(commit));
            if (found)
                return found;
        }
        return commit;
    }
    async commitOf(ref) {
        return (await this.run(['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]))?.trim();
    }
    async commonAncestor(commit) {
        const ancestor = (await this.run(['merge-base', commit, 'HEAD']))?.trim();
        if (ancestor)
            return ancestor;
        // A shallow `HEAD` has no history, but still names its parents.
        const header = (await this.run(['cat-file', 'commit', 'HEAD']))?.split('\n\n')[0];
        return header?.includes(`\nparent ${commit}`) ? commit : undefined;
    }
}

;// CONCATENATED MODULE: ./lib/check/base.js






/** Configuration, and what `file()` usually reads. Other files are exported only from the modules' directories. */
const WORTH_EXPORTING = /\.(tf|tofu|tfvars|hcl|json|ya?ml|tf?tpl|tpl|tmpl|txt|csv)$/;
const SYMBOLIC_LINK = '120000';
/** The commit that the work tree is compared with. Paths in and out are relative to the working directory. */
class Base {
    /** Added, changed and deleted files. A renamed file is here under both names. */
    changedFiles;
    git;
    commit;
    cwd;
    top;
    temporary;
    exporting;
    constructor(git, commit, cwd, top, changedFiles) {
        this.git = git;
        this.commit = commit;
        this.cwd = cwd;
        this.top = top;
        this.changedFiles = changedFiles;
    }
    /** Undefined where the commit cannot be had. */
    static async open(ref, top, options) {
        const git = new Git(top, options);
        const commit = await git.mergeBase(ref);
        if (!commit)
            return undefined;
        const changed = options.changedFiles ?? (await changedSince(git, commit, top, options.cwd));
        return changed && new Base(git, commit, options.cwd, top, changed);
    }
    read(path) {
        return this.git.run(['cat-file', 'blob', `${this.commit}:${(0,config_paths/* relativePath */.iZ)(this.top, (0,external_node_path_.resolve)(this.cwd, path))}`]);
    }
    /** Where a directory's files were before they were moved to it. */
    async formerPlaceOf(directory) {
        const diff = ['diff-index', '-z', '--name-status', '--find-renames', '--diff-filter=R', this.commit, '--'];
        const fields = (await this.git.list(diff)) ?? [];
        const placeOf = (index) => (0,config_paths/* relativePath */.iZ)(this.cwd, (0,external_node_path_.join)(this.top, (0,external_node_path_.dirname)(fields[index] ?? '')));
        for (let at = 0; at < fields.length; at += 3)
            if (placeOf(at + 2) === directory)
                return placeOf(at + 1);
        return undefined;
    }
    /**
     * Writes the base to a temporary directory, once, and returns what stands for the working directory there.
     * `directories` are those of the modules that will be read.
     */
    export(directories) {
        return (this.exporting ??= this.write(directories().map((directory) => (0,external_node_path_.resolve)(this.cwd, directory))));
    }
    async close() {
        if (this.temporary)
            await (0,promises_.rm)(this.temporary, { recursive: true, force: true });
    }
    async write(directories) {
        this.temporary = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'tofu-converge-')));
        const copy = (0,external_node_path_.join)(this.temporary, 'base', (0,external_node_path_.basename)(this.top));
        const inCopy = (path) => (0,external_node_path_.join)(copy, (0,external_node_path_.relative)(this.top, path));
        // It marks the top of the repository.
        await (0,promises_.mkdir)((0,external_node_path_.join)(copy, '.git'), { recursive: true });
        await (0,promises_.mkdir)(inCopy(this.cwd), { recursive: true });
        const modules = new Set(directories.map((directory) => (0,config_paths/* relativePath */.iZ)(this.top, directory)));
        const isInModule = (path) => modules.has(external_node_path_.posix.dirname(path)) || (path.includes('/') && isInModule(external_node_path_.posix.dirname(path)));
        const entries = await this.git.list(['ls-tree', '-r', '-z', this.commit]);
        const wanted = entries?.flatMap((entry) => {
            const path = entry.slice(entry.indexOf('\t') + 1);
            return entry.startsWith(SYMBOLIC_LINK) || WORTH_EXPORTING.test(path) || isInModule(path) ? [`${path}\0`] : [];
        });
        // With an index of its own, git leaves the user's alone.
        const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(this.temporary, 'index') };
        const settings = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false'];
        if (!wanted || (await this.git.run([...settings, 'read-tree', this.commit], { env })) === undefined)
            return undefined;
        const checkout = [...settings, `--work-tree=${copy}`, 'checkout-index', '--force', '-z', '--stdin'];
        if ((await this.git.run(checkout, { env, input: wanted.join('') })) === undefined)
            return undefined;
        // Generated files, local state and submodules are in no commit, and are no part of the change either.
        const changed = new Set(this.changedFiles.map((path) => (0,external_node_path_.resolve)(this.cwd, path)));
        const isChanged = (path) => changed.has(path) || (path !== (0,external_node_path_.dirname)(path) && isChanged((0,external_node_path_.dirname)(path)));
        for (const directory of directories.filter((path) => (0,config_paths/* isInside */.FK)(this.top, path))) {
            for (const entry of (0,config_paths/* entriesOf */.Mc)(directory) ?? []) {
                const path = (0,external_node_path_.join)(directory, entry.name);
                if (!entry.isFile() || isChanged(path) || (0,external_node_fs_.existsSync)(inCopy(path)))
                    continue;
                await (0,promises_.mkdir)(inCopy(directory), { recursive: true });
                await (0,promises_.copyFile)(path, inCopy(path), external_node_fs_.constants.COPYFILE_EXCL).catch(() => undefined);
            }
        }
        return inCopy(this.cwd);
    }
}
/** Uncommitted and untracked files count too. */
async function changedSince(git, commit, top, cwd) {
    const [tracked, untracked] = await Promise.all([
        git.list(['diff', '-z', '--name-only', '--no-renames', commit, '--']),
        git.list(['ls-files', '-z', '--others', '--exclude-standard', '--exclude=.terraform']),
    ]);
    return tracked && untracked && [...tracked, ...untracked].map((path) => (0,config_paths/* relativePath */.iZ)(cwd, (0,external_node_path_.join)(top, path)));
}

// EXTERNAL MODULE: ./lib/check/jobs.js
var jobs = __nccwpck_require__(6478);
;// CONCATENATED MODULE: ./lib/config/settings.js


const SETTINGS_FILE = '.tofu-converge.yml';
/** Takes text, because a pull request is checked with the settings of its base. Undefined stands for no file. */
async function parseSettings(text, { cwd, directory }) {
    if (text === undefined)
        return { severities: {}, isExcluded: () => false, environmentsOf: () => [] };
    // These take longer to load than a small repository takes to check.
    const [{ readSettingsFile }, { default: picomatch }] = await Promise.all([
        Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(164), __nccwpck_require__.e(0), __nccwpck_require__.e(733)]).then(__nccwpck_require__.bind(__nccwpck_require__, 733)),
        __nccwpck_require__.e(/* import() */ 6).then(__nccwpck_require__.t.bind(__nccwpck_require__, 4006, 19)),
    ]);
    const { rules, exclude, roots } = readSettingsFile(SETTINGS_FILE, text);
    const matcher = (glob) => picomatch(tidy(glob), { dot: true, nonegate: true });
    const fromFile = (path) => (0,config_paths/* relativePath */.iZ)(directory, (0,external_node_path_.resolve)(cwd, path));
    const exclusions = (exclude ?? []).map(matcher);
    const listed = Object.entries(roots ?? {}).map(([glob, root]) => ({
        ...root,
        path: tidy(glob),
        matches: matcher(glob),
    }));
    return {
        severities: rules ?? {},
        isExcluded: (path) => withAncestors(fromFile(path)).some((part) => exclusions.some((matches) => matches(part))),
        environmentsOf(root) {
            const path = fromFile(root);
            const entry = listed.find((other) => other.path === path) ?? listed.find(({ matches }) => matches(path));
            const inRoot = (file) => (0,config_paths/* relativePath */.iZ)(cwd, (0,external_node_path_.resolve)(cwd, root, file));
            return (entry?.environments ?? []).map((environment) => ({
                name: environment.name,
                workspace: environment.workspace,
                varFiles: (environment['var-files'] ?? []).map(inRoot),
                backendConfig: (environment['backend-config'] ?? []).map((item) => (item.includes('=') ? item : inRoot(item))),
            }));
        },
    };
}
/** `./a/b/` and `/a/b` both become `a/b`. */
function tidy(glob) {
    return external_node_path_.posix.normalize(glob).replace(/^\/|\/$/g, '') || '.';
}
function withAncestors(path) {
    return path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
}

;// CONCATENATED MODULE: ./lib/check/read-settings.js





/** The nearest one at or above the working directory, in the base or else in the work tree. */
async function findSettings(cwd, top, base) {
    for (let directory = cwd;; directory = (0,external_node_path_.dirname)(directory)) {
        const path = (0,external_node_path_.join)(directory, SETTINGS_FILE);
        const text = base ? await base.read((0,config_paths/* relativePath */.iZ)(cwd, path)) : readInside(top, path);
        if (text !== undefined || directory === top || directory === (0,external_node_path_.dirname)(directory))
            return { text, directory };
    }
}
/** A change cannot switch off its own check, so `trusted` is used. The work tree's file is only checked for errors. */
async function settingsFrom(trusted, current, cwd) {
    const parse = ({ text, directory }) => parseSettings(text, { cwd, directory });
    const settings = await parse(current);
    const withoutReturns = (text) => text?.replaceAll('\r', '');
    if (withoutReturns(trusted.text) === withoutReturns(current.text))
        return { settings, notes: [] };
    const notes = [`\`${SETTINGS_FILE}\` is read from the base, so this version of it was not used`];
    try {
        return { settings: await parse(trusted), notes };
    }
    catch (error) {
        if (!(error instanceof user_error/* UserError */.y))
            throw error;
        // Failing here would block the very change that repairs the file.
        const defaults = await parse({ ...trusted, text: undefined });
        return { settings: defaults, notes: [...notes, `the base's settings were not used either: ${error.message}`] };
    }
}
function readInside(top, path) {
    const real = (0,config_paths/* realPath */.Ye)(path);
    return real !== undefined && (0,config_paths/* isInside */.FK)(top, real) ? (0,config_paths/* attempt */.CD)(() => (0,external_node_fs_.readFileSync)(real, 'utf8')) : undefined;
}

;// CONCATENATED MODULE: ./lib/check/roots.js









async function affectedRoots(options) {
    const { jobs, notes } = await roots_select(options);
    for (const note of notes)
        options.onProgress?.(`note: ${note}`);
    return [...new Set(jobs.map(({ directory }) => directory))];
}
/** Terraform does not read `.tofu` files. */
function repositoryAt(cwd, { binary }) {
    return new repository/* Repository */.L(cwd, { product: /terraform/i.test((0,external_node_path_.basename)(binary ?? '')) ? 'terraform' : 'tofu' });
}
async function roots_select(given) {
    const options = { ...given, cwd: (0,config_paths/* realPath */.Ye)(given.cwd) ?? given.cwd };
    const { cwd } = options;
    requireFiles(options);
    const repository = repositoryAt(cwd, options);
    const base = options.base === undefined ? undefined : await Base.open(options.base, repository.top, options);
    const lostBase = options.base !== undefined && !base;
    const notes = lostBase ? [`the base \`${options.base}\` could not be read, so every finding counts as new`] : [];
    const changedFiles = options.changedFiles ?? base?.changedFiles;
    // A ready-made plan may differ through inputs that are not ours to see.
    const filter = options.planJson ? undefined : changedFiles;
    const current = await findSettings(cwd, repository.top);
    const trusted = base
        ? await findSettings(cwd, repository.top, base)
        : lostBase
            ? { ...current, text: undefined }
            : current;
    const selection = { options, repository, base, changedFiles };
    if (filter && trusted.text === current.text) {
        const maybeInSettings = filter.filter((path) => trusted.text?.includes((0,external_node_path_.extname)(path) || (0,external_node_path_.basename)(path)));
        const inputs = [...inputFilesOf(options, cwd), ...maybeInSettings];
        if (!repository.mayAffectRoots(filter, inputs))
            return { ...selection, jobs: [], notes };
    }
    const { settings, notes: settingsNotes } = await settingsFrom(trusted, current, cwd);
    const jobs = findJobs(repository, settings, options, changedFiles).filter((job) => !filter || repository.isAffected(job.directory, filter, inputFilesOf(job, cwd)));
    // The base's settings still list an environment that this change removes.
    const isRemoved = ({ varFiles }) => varFiles.some((path) => changedFiles?.includes(path) && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, path)));
    const removed = settingsNotes.length > 0 ? jobs.filter(isRemoved) : [];
    return {
        ...selection,
        settings,
        jobs: jobs.filter((job) => !removed.includes(job)),
        notes: [
            ...notes,
            ...settingsNotes,
            ...removed.map((job) => `\`${job.directory}\` was not checked in \`${job.environment}\`, whose var file is gone`),
        ],
    };
}
function findJobs(repository, settings, options, changed = []) {
    const { cwd, paths, onlyRoot, planJson } = options;
    const found = repository.findRoots(paths, { exclude: (path) => settings.isExcluded(path) });
    // A change may delete the last root.
    if (found.length === 0 &&
        !changed.some((path) => (0,file_names/* isConfigurationFile */.lJ)((0,external_node_path_.basename)(path)) && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, path)))) {
        throw new user_error/* UserError */.y(`no configuration (.tf or .tofu files) under \`${paths.join('`, `')}\``);
    }
    const wanted = onlyRoot && (0,config_paths/* relativePath */.iZ)(cwd, (0,external_node_path_.resolve)(cwd, onlyRoot));
    const named = found.filter((root) => root.named);
    const roots = wanted
        ? found.filter((root) => root.directory === wanted)
        : planJson && named.length > 0
            ? named
            : found;
    if (wanted && roots.length === 0)
        throw new user_error/* UserError */.y(`\`${onlyRoot}\` is not a root under \`${paths.join('`, `')}\``);
    if (planJson && roots.length > 1) {
        throw new user_error/* UserError */.y(`a ready-made plan belongs to one root, but there are ${roots.length}: give that root as the path`);
    }
    return roots.flatMap((root) => (0,jobs/* jobsOf */.aG)(root, settings, options));
}
function requireFiles({ cwd, paths, varFiles, backendConfig }) {
    const missing = paths.find((path) => !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, path)));
    if (missing !== undefined)
        throw new user_error/* UserError */.y(`\`${missing}\` does not exist`);
    const isMissing = (path) => !(0,config_paths/* statOf */._N)((0,external_node_path_.resolve)(cwd, path))?.isFile();
    const file = [...varFiles, ...backendConfig.filter((setting) => !setting.includes('='))].find(isMissing);
    if (file !== undefined)
        throw new user_error/* UserError */.y(`the file \`${file}\` does not exist`);
}
function inputFilesOf({ varFiles, backendConfig }, cwd) {
    return [...varFiles, ...backendConfig.filter((setting) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, setting)))];
}


/***/ }),

/***/ 5105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ exitCodeOf),
/* harmony export */   V: () => (/* binding */ verdictOf)
/* harmony export */ });
const EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };
function verdictOf(roots, findings, failOn) {
    if (roots.some((root) => root.error !== undefined))
        return 'incomplete';
    if (failOn === 'never')
        return 'pass';
    return findings.some(({ old, severity }) => !old && (severity === 'error' || failOn === 'warning')) ? 'fail' : 'pass';
}
function exitCodeOf(verdict) {
    return EXIT_CODES[verdict];
}


/***/ }),

/***/ 1273:
/***/ ((__webpack_module__, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7933);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1517);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3657);



// The exit code is set and never forced, so that a large report reaches a slow pipe in full.
try {
    process.exitCode = await (0,_program_js__WEBPACK_IMPORTED_MODULE_1__/* .runProgram */ .m)(process.argv);
}
catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .printMessage */ .rc)(error instanceof _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y ? `error: ${message}` : `unexpected error: ${message}`);
    process.exitCode = 2;
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 1517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ml: () => (/* binding */ wantsColour),
/* harmony export */   RS: () => (/* binding */ printResult),
/* harmony export */   rc: () => (/* binding */ printMessage)
/* harmony export */ });
/* harmony import */ var _report_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2037);

// A reader such as `head` may leave early. The run still ends in order, with its own exit code.
process.stdout.on('error', (error) => {
    if (error.code === 'EPIPE')
        return;
    printMessage(`error: could not write the output (${error.code})`);
    process.once('exit', () => (process.exitCode = 2));
});
process.stderr.on('error', () => undefined);
function printResult(text) {
    if (text)
        process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}
/** For progress and errors, which may quote someone else's file names. */
function printMessage(text) {
    process.stderr.write(`${(0,_report_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCommands */ .Df)((0,_report_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printableLines */ .fk)(text).join('\n'))}\n`);
}
function wantsColour() {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}


/***/ }),

/***/ 3657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  m: () => (/* binding */ runProgram)
});

// EXTERNAL MODULE: ./node_modules/commander/index.js
var commander = __nccwpck_require__(8909);
;// CONCATENATED MODULE: ./node_modules/commander/esm.mjs


// wrapper to provide named exports for ESM.
const {
  /* program */ "DM": program,
  /* createCommand */ "gu": createCommand,
  /* createArgument */ "er": createArgument,
  /* createOption */ "Ww": createOption,
  /* CommanderError */ "b7": CommanderError,
  /* InvalidArgumentError */ "Di": InvalidArgumentError,
  /* InvalidOptionArgumentError */ "a2": InvalidOptionArgumentError, // deprecated old name
  /* Command */ "uB": Command,
  /* Argument */ "ef": Argument,
  /* Option */ "c$": Option,
  /* Help */ "_V": Help,
} = commander;

;// CONCATENATED MODULE: ./lib/check/options.js
const PLAN_MODES = ['auto', 'required', 'off'];
const FAIL_ON_LEVELS = ['error', 'warning', 'never'];

// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __nccwpck_require__(7933);
;// CONCATENATED MODULE: ./lib/check/parse-options.js


const DEFAULTS = { plan: 'auto', failOn: 'error', timeout: '20m', concurrency: '4' };
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** A longer timer would overflow, and fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
function parseOptions({ timeout, ...raw }) {
    const options = {
        ...raw,
        paths: raw.paths?.length ? raw.paths : ['.'],
        plan: oneOf('plan', raw.plan || DEFAULTS.plan, PLAN_MODES),
        failOn: oneOf('fail-on', raw.failOn || DEFAULTS.failOn, FAIL_ON_LEVELS),
        vars: raw.vars ?? [],
        varFiles: raw.varFiles ?? [],
        backendConfig: raw.backendConfig ?? [],
        workspace: raw.workspace || undefined,
        base: raw.base || undefined,
        binary: raw.binary || undefined,
        planJson: raw.planJson || undefined,
        timeoutMs: parseDuration(timeout || DEFAULTS.timeout),
        concurrency: parseConcurrency(raw.concurrency || DEFAULTS.concurrency),
        probe: raw.probe ?? true,
        secrets: raw.secrets ?? [],
    };
    // The text is not quoted, as it may be the secret itself.
    const malformed = options.vars.findIndex((assignment) => !/^[^=\s]+=/.test(assignment));
    if (malformed >= 0)
        throw new user_error/* UserError */.y(`\`var\` number ${malformed + 1} is not of the form NAME=VALUE`);
    if (options.base?.startsWith('-'))
        throw new user_error/* UserError */.y(`\`base\` must be a git ref, not \`${options.base}\``);
    if (options.workspace && /[\s/\\]|^\.+$/.test(options.workspace)) {
        throw new user_error/* UserError */.y(`\`workspace\` must be a workspace's name, not \`${options.workspace}\``);
    }
    if (options.planJson && options.plan === 'off')
        throw new user_error/* UserError */.y('`plan-json` cannot be used with `plan` off');
    return options;
}
function oneOf(name, value, choices) {
    const choice = choices.find((candidate) => candidate === value);
    if (choice)
        return choice;
    throw new user_error/* UserError */.y(`\`${name}\` must be ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}, not \`${value}\``);
}
/** `90s`, `20m`, `1h30m`, or a bare number of seconds. */
function parseDuration(text) {
    const parts = /^[\d.]+$/.test(text) ? `${text}s` : text;
    let total = 0;
    const rest = parts.replace(/(\d+(?:\.\d+)?)(ms|s|m|h)/g, (_, amount, unit) => {
        total += Number(amount) * (UNIT_MS[unit] ?? 0);
        return '';
    });
    if (rest || total < 1)
        throw new user_error/* UserError */.y(`\`timeout\` must be a duration such as 90s or 20m, not \`${text}\``);
    return Math.min(Math.round(total), MAX_TIMER_MS);
}
function parseConcurrency(text) {
    if (/^[1-9]\d{0,5}$/.test(text))
        return Number(text);
    throw new user_error/* UserError */.y(`\`concurrency\` must be a whole number above 0, not \`${text}\``);
}

;// CONCATENATED MODULE: ./lib/model/version.js
/** As in package.json, which the bundles do not have beside them. */
const VERSION = '1.0.0';

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
;// CONCATENATED MODULE: ./lib/check/cancel.js

/** Turns the signals that end a program into an abort, so that tofu is stopped and scratch copies are removed first. */
function cancelOnSignals() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => controller.abort(new user_error/* UserError */.y(`cancelled by ${name}`)));
    }
    return controller.signal;
}

// EXTERNAL MODULE: ./lib/check/check.js
var check = __nccwpck_require__(1356);
// EXTERNAL MODULE: ./lib/check/roots.js + 4 modules
var roots = __nccwpck_require__(4538);
// EXTERNAL MODULE: ./lib/check/verdict.js
var check_verdict = __nccwpck_require__(5105);
// EXTERNAL MODULE: ./lib/config/assets.js
var assets = __nccwpck_require__(3853);
// EXTERNAL MODULE: ./lib/model/range.js
var range = __nccwpck_require__(5696);
// EXTERNAL MODULE: ./lib/model/rule.js
var model_rule = __nccwpck_require__(4303);
;// CONCATENATED MODULE: ./lib/report/wording.js
const NAMES_SHOWN = 3;
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** `a, b, c and 197 more` */
function someOf(names) {
    if (names.length <= NAMES_SHOWN + 1)
        return names.join(', ');
    return `${names.slice(0, NAMES_SHOWN).join(', ')} and ${names.length - NAMES_SHOWN} more`;
}
function rootName({ path, environment }) {
    return environment === undefined ? path : `${path} (${environment})`;
}
function countNew(report, severity) {
    return report.findings.filter((finding) => !finding.old && finding.severity === severity).length;
}
/** Leaves out the counts that are zero. */
function planCounts(plan) {
    if (plan.failed)
        return 'the plan failed';
    const counts = ['import', 'add', 'change', 'destroy']
        .filter((action) => plan[action].length > 0)
        .map((action) => `${plan[action].length} to ${action}`);
    return counts.join(', ') || 'no changes';
}
/** The result in one line. It never reads as clean without saying what was left out. */
function headline(report) {
    const { roots, findings } = report;
    const incomplete = report.verdict === 'incomplete';
    if (roots.length === 0 && findings.length === 0)
        return incomplete ? 'nothing was checked' : 'no affected roots';
    const checked = roots.filter((root) => root.error === undefined);
    const failedPlans = checked.filter((root) => root.plan?.failed).length;
    const unplanned = checked.filter((root) => !root.planned).length;
    const old = findings.filter((finding) => finding.old).length;
    const found = ['error', 'warning']
        .filter((severity) => countNew(report, severity) > 0)
        .map((severity) => counted(countNew(report, severity), severity));
    const parts = [];
    if (checked.length < roots.length)
        parts.push(`${counted(roots.length - checked.length, 'root')} could not be checked`);
    else if (incomplete)
        parts.push('the check is incomplete');
    if (found.length > 0)
        parts.push(found.join(', '));
    else if (parts.length === 0)
        parts.push(old > 0 ? 'no new findings' : 'no findings');
    if (old > 0)
        parts.push(counted(old, 'old finding'));
    if (failedPlans > 0)
        parts.push(`${counted(failedPlans, 'plan')} failed`);
    if (unplanned === 0)
        return parts.join(', ');
    return `${parts.join(', ')} (source only${unplanned < checked.length ? ` in ${unplanned} of ${roots.length} roots` : ''})`;
}
function fixCommand({ root, fix }) {
    const path = root.startsWith('-') ? `./${root}` : root;
    const quoted = /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
    return `tofu-converge fix${fix?.safety === 'unsafe' ? ' --unsafe' : ''}${root === '.' ? '' : ` ${quoted}`}`;
}
/** A latent finding's notes also say what would set it off. */
function notesOf({ notes, witness, message }) {
    const isSaid = witness === undefined || [message, ...notes].some((text) => text.includes(witness));
    return isSaid ? notes : [...notes, `it fails with ${witness}`];
}

;// CONCATENATED MODULE: ./lib/report/groups.js

function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return [...groups.values()];
}
/** New before old, errors before warnings, and otherwise in the report's order. */
function findingGroups(report) {
    const rank = ({ finding }) => (finding.old ? 2 : 0) + (finding.severity === 'error' ? 0 : 1);
    return groupBy(report.findings, ({ rule, severity, old, file, line, column, address, message, fix }) => JSON.stringify([rule, severity, old, file, line, column, address, message, fix?.diff]))
        .map((members) => ({ finding: members[0], members }))
        .sort((a, b) => rank(a) - rank(b));
}
/** The roots that have the finding. Empty where the file's own directory says it all. */
function rootsOf({ members }) {
    const isObvious = ({ root, file, environments }) => !environments?.length && (file.slice(0, Math.max(0, file.lastIndexOf('/'))) || '.') === root;
    if (members.every(isObvious))
        return [];
    const names = members.map(({ root, environments }) => environments?.length ? `${root} (${environments.join(', ')})` : root);
    return [...new Set(names)];
}
function byText(notes) {
    return groupBy(notes, ({ text }) => text).map((same) => ({
        text: same[0].text,
        roots: same.map(({ root }) => root),
    }));
}
function errorGroups({ roots }) {
    return byText(roots.flatMap((root) => (root.error === undefined ? [] : [{ text: root.error, root: rootName(root) }])));
}
function noteGroups({ roots, notes }) {
    return [
        ...notes.map((text) => ({ text, roots: [] })),
        ...byText(roots.flatMap((root) => root.notes.map((text) => ({ text, root: rootName(root) })))),
    ];
}

// EXTERNAL MODULE: ./lib/report/printable.js
var printable = __nccwpck_require__(2037);
;// CONCATENATED MODULE: ./lib/report/markdown-escape.js

const PROSE_LIMIT = 1500;
/** Words that GitHub acts on whatever is escaped in them: mentions, links, references, emoji and maths. */
const ACTIVE_WORD = /[@$]|:\/\/|www\.|#\d|\bgh-\d|:[\w+-]+:/i;
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function code(text) {
    const ticks = '`'.repeat(longestBacktickRun(text) + 1);
    const padding = ticks.length > 1 || text === '' ? ' ' : '';
    return ticks + padding + (0,printable/* printable */.g$)(text) + padding + ticks;
}
/** The lines are kept exactly, as a suggestion needs. */
function fenced(lines, language) {
    const fence = '`'.repeat(Math.max(3, longestBacktickRun(lines.join('\n')) + 1));
    return [fence + language, ...lines, fence].join('\n');
}
function escaped(word) {
    return word
        .replace(/[\\`*[\]~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
        .replace(/[&<>|]/g, (character) => `&#${character.charCodeAt(0)};`);
}
/** Plain text with code in backticks, as one line of Markdown in which nothing else has any effect. */
function prose(text) {
    const line = (0,printable/* printableLines */.fk)((0,printable/* shortened */.vI)(text, PROSE_LIMIT)).join(' ').trim();
    const markdown = line
        .split(/`([^`]+)`/)
        .map((part, at) => at % 2 === 1 ? code(part) : part.replace(/\S+/g, (word) => (ACTIVE_WORD.test(word) ? code(word) : escaped(word))))
        // Backticks that touch would be read as one delimiter.
        .reduce((joined, part) => (joined.endsWith('`') && part.startsWith('`') ? `${joined} ${part}` : joined + part), '');
    return markdown.replace(/^(\d*)([-+=]|[.)](?= ))/, (start, digits, mark) => digits !== '' && !'.)'.includes(mark) ? start : `${digits}\\${mark}`);
}
/** Cells are Markdown. A table splits on `|` even inside code, and parsers disagree about a backslash before it. */
function tableRow(cells) {
    return `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;
}
/** `title` is HTML, so it must be our own words. */
function folded(title, markdown) {
    return `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}
function paragraphs(parts) {
    return parts.filter(Boolean).join('\n\n');
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup-data.js
// Generated by scripts/build.js

const ambiguousMinimalCodePoint = 161;
const ambiguousMaximumCodePoint = 1114109;
const ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];

const fullwidthMinimalCodePoint = 12288;
const fullwidthMaximumCodePoint = 65510;
const fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];

const lookup_data_halfwidthMinimalCodePoint = 8361;
const lookup_data_halfwidthMaximumCodePoint = 65518;
const lookup_data_halfwidthRanges = (/* unused pure expression or super */ null && ([8361, 8361, 65377, 65470, 65474, 65479, 65482, 65487, 65490, 65495, 65498, 65500, 65512, 65518]));

const lookup_data_narrowMinimalCodePoint = 32;
const lookup_data_narrowMaximumCodePoint = 10630;
const lookup_data_narrowRanges = (/* unused pure expression or super */ null && ([32, 126, 162, 163, 165, 166, 172, 172, 175, 175, 10214, 10221, 10629, 10630]));

const wideMinimalCodePoint = 4352;
const wideMaximumCodePoint = 262141;
const wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/utilities.js
/**
Binary search on a sorted flat array of [start, end] pairs.

@param {number[]} ranges - Flat array of inclusive [start, end] range pairs, e.g. [0, 5, 10, 20].
@param {number} codePoint - The value to search for.
@returns {boolean} Whether the value falls within any of the ranges.
*/
const utilities_isInRange = (ranges, codePoint) => {
	let low = 0;
	let high = Math.floor(ranges.length / 2) - 1;
	while (low <= high) {
		const mid = Math.floor((low + high) / 2);
		const i = mid * 2;
		if (codePoint < ranges[i]) {
			high = mid - 1;
		} else if (codePoint > ranges[i + 1]) {
			low = mid + 1;
		} else {
			return true;
		}
	}

	return false;
};

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup.js



const commonCjkCodePoint = 0x4E_00;
const [wideFastPathStart, wideFastPathEnd] = /* #__PURE__ */ findWideFastPathRange(wideRanges);

// Use a hot-path range so common `isWide` calls can skip binary search.
// The range containing U+4E00 covers common CJK ideographs;
// fallback to the largest range for resilience to Unicode table changes.
function findWideFastPathRange(ranges) {
	let fastPathStart = ranges[0];
	let fastPathEnd = ranges[1];

	for (let index = 0; index < ranges.length; index += 2) {
		const start = ranges[index];
		const end = ranges[index + 1];

		if (
			commonCjkCodePoint >= start
			&& commonCjkCodePoint <= end
		) {
			return [start, end];
		}

		if ((end - start) > (fastPathEnd - fastPathStart)) {
			fastPathStart = start;
			fastPathEnd = end;
		}
	}

	return [fastPathStart, fastPathEnd];
}

const isAmbiguous = codePoint => {
	if (
		codePoint < ambiguousMinimalCodePoint
		|| codePoint > ambiguousMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(ambiguousRanges, codePoint);
};

const isFullwidth = codePoint => {
	if (
		codePoint < fullwidthMinimalCodePoint
		|| codePoint > fullwidthMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(fullwidthRanges, codePoint);
};

const isHalfwidth = codePoint => {
	if (
		codePoint < halfwidthMinimalCodePoint
		|| codePoint > halfwidthMaximumCodePoint
	) {
		return false;
	}

	return isInRange(halfwidthRanges, codePoint);
};

const isNarrow = codePoint => {
	if (
		codePoint < narrowMinimalCodePoint
		|| codePoint > narrowMaximumCodePoint
	) {
		return false;
	}

	return isInRange(narrowRanges, codePoint);
};

const isWide = codePoint => {
	if (
		codePoint >= wideFastPathStart
		&& codePoint <= wideFastPathEnd
	) {
		return true;
	}

	if (
		codePoint < wideMinimalCodePoint
		|| codePoint > wideMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(wideRanges, codePoint);
};

function lookup_getCategory(codePoint) {
	if (isAmbiguous(codePoint)) {
		return 'ambiguous';
	}

	if (isFullwidth(codePoint)) {
		return 'fullwidth';
	}

	if (isHalfwidth(codePoint)) {
		return 'halfwidth';
	}

	if (isNarrow(codePoint)) {
		return 'narrow';
	}

	if (isWide(codePoint)) {
		return 'wide';
	}

	return 'neutral';
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/index.js


function validate(codePoint) {
	if (!Number.isSafeInteger(codePoint)) {
		throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
	}
}

function eastAsianWidthType(codePoint) {
	validate(codePoint);

	return getCategory(codePoint);
}

function eastAsianWidth(codePoint, {ambiguousAsWide = false} = {}) {
	validate(codePoint);

	if (
		isFullwidth(codePoint)
		|| isWide(codePoint)
		|| (ambiguousAsWide && isAmbiguous(codePoint))
	) {
		return 2;
	}

	return 1;
}

// Private exports for https://github.com/sindresorhus/is-fullwidth-code-point


;// CONCATENATED MODULE: ./lib/report/frame.js


const TAB = '    ';
const WINDOW = 120;
const CONTEXT = 24;
const LABEL_LIMIT = 300;
/** What a review comment shows without scrolling. */
const VISIBLE = 92;
const PLAIN = { gutter: String, primary: String, secondary: String };
function shown(text) {
    return (0,printable/* printable */.g$)(text).replaceAll('\t', TAB);
}
function widthOf(text) {
    let width = 0;
    for (const character of text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, ''))
        width += eastAsianWidth(character.codePointAt(0) ?? 0);
    return width;
}
/** The label's line, cut to a window around the label where it is long, and where the label lies on screen. */
function excerpt({ source, line, column, endLine, endColumn }) {
    const text = source.trimEnd();
    const start = Math.min(column - 1, text.length);
    const end = endLine > line ? text.length : Math.min(endColumn - 1, text.length);
    const from = text.length > WINDOW && end > WINDOW ? Math.max(0, start - CONTEXT) : 0;
    const to = Math.min(text.length, from + WINDOW);
    const lead = from > 0 ? '…' : '';
    return {
        code: lead + shown(text.slice(from, to)) + (to < text.length ? '…' : ''),
        indent: widthOf(lead + shown(text.slice(from, start))),
        width: Math.max(1, widthOf(shown(text.slice(start, Math.min(end, to))))),
    };
}
/** The source lines of a finding, each with its labels underneath: files in the story's order, each from top to bottom. */
function codeFrame(finding, style = PLAIN) {
    const { labels } = finding;
    const digits = Math.max(2, ...labels.map(({ line }) => String(line).length)) + 2;
    const gutter = (line) => style.gutter(`${String(line).padStart(digits)} |`);
    const heading = (arrow, place) => `${' '.repeat(digits - 2)}${style.gutter(arrow)} ${(0,printable/* printable */.g$)(place)}`;
    const lines = [heading('-->', `${finding.file}:${finding.line}`)];
    const files = [...new Set([...labels.slice(1).map((label) => label.file), finding.file])];
    for (const file of files) {
        const inFile = labels.filter((label) => label.file === file).sort((a, b) => a.line - b.line || a.column - b.column);
        if (file !== finding.file || file !== files[0])
            lines.push(heading('...', `${file}:${inFile[0]?.line}`));
        let previous = '';
        for (const label of inFile) {
            const { code, indent, width } = excerpt(label);
            const numbered = `${gutter(label.line)} ${code}`;
            if (numbered !== previous)
                lines.push(numbered);
            previous = numbered;
            const [mark, paint] = label === labels[0] ? ['^', style.primary] : ['-', style.secondary];
            const text = shown((0,printable/* shortened */.vI)(label.text.replace(/\s*\n\s*/g, ' '), LABEL_LIMIT));
            const under = (column, note) => `${gutter('')} ${' '.repeat(column)}${paint(note)}`;
            const marks = mark.repeat(width);
            if (text === '' || indent + width + text.length < VISIBLE)
                lines.push(under(indent, `${marks} ${text}`.trimEnd()));
            else
                lines.push(under(indent, marks), under(Math.max(0, Math.min(indent, VISIBLE - text.length)), text));
        }
    }
    return lines;
}

;// CONCATENATED MODULE: ./lib/report/markdown-finding.js





/** With the limit on prose, these keep one finding well inside one comment. */
const CODE_LIMIT = 8000;
const CODE_LINE_LIMIT = 400;
const NOTES_SHOWN = 10;
function icon({ severity }) {
    return severity === 'error' ? '❌' : '⚠️';
}
/** Long code is cut at a line, and says so. */
function codeBlock(lines, language) {
    let size = 0;
    const kept = lines
        .map((line) => (0,printable/* shortened */.vI)(line, CODE_LINE_LIMIT))
        .filter((line) => (size += line.length + 1) <= CODE_LIMIT);
    if (kept.length < lines.length)
        kept.push(`… and ${counted(lines.length - kept.length, 'more line')}`);
    return fenced(kept, language);
}
function bullets(notes) {
    const shown = notes.slice(0, NOTES_SHOWN).map((note) => `- ${prose(note)}`);
    if (notes.length > NOTES_SHOWN)
        shown.push(`- and ${counted(notes.length - NOTES_SHOWN, 'more note')} in the report`);
    return shown.join('\n');
}
function appliesTable(applies) {
    const cell = (step) => {
        const [, sign = '', action = step] = /^([-+~/]+) (.*)$/.exec(step) ?? [];
        if (sign.includes('-'))
            return `🔴 **${prose(action)}**`;
        return `${{ '+': '🟢 ', '~': '🟡 ' }[sign] ?? ''}${prose(action)}`;
    };
    return [
        tableRow([...applies.map((_, at) => `apply ${at + 1}`), '…']),
        tableRow([...applies.map(() => ':-:'), ':-:']),
        tableRow([...applies.map(cell), '…']),
    ].join('\n');
}
/** What successive applies do. */
function consequence({ applies }) {
    return applies?.length ? appliesTable(applies) : '';
}
/** The labelled source, and the notes. */
function explanation(finding) {
    return paragraphs([finding.labels.length > 0 && codeBlock(codeFrame(finding), 'text'), bullets(notesOf(finding))]);
}
/** The help and the fix. With `suggestion`, the fix is one click; without, it is a diff and a command. */
function remedy(finding, suggestion) {
    const { help, fix } = finding;
    const title = fix?.title ?? help;
    const command = code(fixCommand(finding));
    return paragraphs([
        help !== title && help && `**Help:** ${prose(help)}`,
        title && `**Fix:** ${prose(title)}`,
        // Above the code, so that a warning is read before the button is pressed.
        fix && bullets(fix.notes),
        suggestion && fenced(suggestion, 'suggestion'),
        !suggestion && fix?.diff && codeBlock((0,printable/* printableLines */.fk)(fix.diff), 'diff'),
        !suggestion && fix?.diff && `To apply all of it, run ${command}.`,
        !fix?.diff && fix?.snippet && codeBlock((0,printable/* printableLines */.fk)(fix.snippet), 'hcl'),
    ]);
}
/** The rule, the evidence and the roots. */
function provenance(group) {
    const { rule, evidence } = group.finding;
    const roots = rootsOf(group);
    const parts = [code(rule), evidence === 'plan' ? 'seen in a plan' : 'found in the source'];
    if (roots.length > 0)
        parts.push(`in ${someOf(roots.map(code))}`);
    return parts.join(' · ');
}

;// CONCATENATED MODULE: ./lib/report/markdown-roots.js





const ACTIONS = ['add', 'change', 'destroy', 'import'];
const SIGNS = { add: '+', change: '!', destroy: '-', import: '#' };
/** Longer lists are folded away. */
const OPEN_ROWS = 10;
/** The leading entries that fit `room`, then a count of the rest. */
function fitting(entries, room, measure) {
    let used = 0;
    const kept = entries.filter((entry) => (used += measure(entry) + 2) <= room);
    const left = entries.length - kept.length;
    return { kept, rest: left > 0 ? `… and ${left} more, in the job's log and the JSON report.` : '' };
}
function changeCount({ plan }) {
    return plan ? ACTIONS.reduce((sum, action) => sum + plan[action].length, 0) : 0;
}
function planRow(root) {
    const { plan } = root;
    const name = code(rootName(root));
    if (root.error !== undefined || !plan || plan.failed) {
        const unplanned = root.error === undefined ? 'source only' : '❗ not checked';
        return tableRow([name, plan?.failed ? '❌ failed' : unplanned, ...ACTIONS.map(() => '–')]);
    }
    const count = (action) => action === 'destroy' && plan.destroy.length > 0 ? `**${plan.destroy.length}**` : String(plan[action].length);
    return tableRow([name, 'planned', ...ACTIONS.map(count)]);
}
function addresses(name, plan) {
    const lines = ['destroy', 'add', 'change', 'import'].flatMap((action) => plan[action].map((address) => `${SIGNS[action]} ${action.padEnd(7)} ${(0,printable/* printable */.g$)(address)}`));
    return paragraphs([code(name), codeBlock(lines, 'diff')]);
}
/** Each root's counts, with the addresses folded away. Roots that need a look come first. */
function plansSection({ roots }, room, measure) {
    if (!roots.some((root) => root.plan))
        return '';
    const rank = (root) => [root.error !== undefined || root.plan?.failed, root.plan?.destroy.length, changeCount(root), true].findIndex(Boolean);
    const sorted = [...roots].sort((a, b) => rank(a) - rank(b));
    const rows = fitting(sorted.map(planRow), room, measure);
    const table = paragraphs([
        [tableRow(['root', 'plan', ...ACTIONS]), '| :-- | :-- | --: | --: | --: | --: |', ...rows.kept].join('\n'),
        rows.rest,
    ]);
    const lists = sorted.flatMap((root) => root.plan && !root.plan.failed && changeCount(root) > 0 ? [addresses(rootName(root), root.plan)] : []);
    const { kept, rest } = fitting(lists, room - measure(table), measure);
    return paragraphs([
        roots.length > OPEN_ROWS ? folded(`Plans of ${counted(roots.length, 'root')}`, table) : `**Plans**\n\n${table}`,
        lists.length > 0 && folded('Planned changes', paragraphs([...kept, rest])),
    ]);
}
function rootList({ roots }) {
    return someOf(roots.map(code));
}
function errorsSection(report, room, measure) {
    const entries = errorGroups(report).map((group) => paragraphs([`❗ **${rootList(group)} could not be checked**`, codeBlock((0,printable/* printableLines */.fk)(group.text), 'text')]));
    const { kept, rest } = fitting(entries, room, measure);
    return paragraphs([...kept, rest]);
}
function notesSection(report, room, measure) {
    const entries = noteGroups(report).map((group) => group.roots.length === 0 || group.roots.join() === '.'
        ? `- ${prose(group.text)}`
        : `- ${rootList(group)}: ${prose(group.text)}`);
    if (entries.length === 0)
        return '';
    const { kept, rest } = fitting(entries, room, measure);
    const list = paragraphs([kept.join('\n'), rest]);
    return entries.length > OPEN_ROWS ? folded(`Not checked (${entries.length})`, list) : `**Not checked**\n\n${list}`;
}

;// CONCATENATED MODULE: ./lib/report/markdown.js






/** For headings, table headers and the lines that count what was left out. */
const OVERHEAD = 1500;
/** With more new findings than this, their explanations are folded away. */
const OPEN_FINDINGS = 3;
const measure = (text) => Buffer.byteLength((0,printable/* withoutCommands */.Df)(text));
function heading(report, name) {
    const isClean = countNew(report, 'error') + countNew(report, 'warning') === 0;
    const passed = isClean && !report.roots.some((root) => root.plan?.failed) ? '✅' : '⚠️';
    const sign = { pass: passed, fail: '❌', incomplete: '❗' }[report.verdict];
    return `### ${sign} tofu-converge${name ? ` (${prose(name)})` : ''}: ${headline(report)}`;
}
function place(finding, { sourceUrl }) {
    const text = code(`${finding.file}:${finding.line}`);
    const url = sourceUrl?.(finding);
    return url === undefined ? text : `[${text}](${url})`;
}
function inFull(group, isOpen, options) {
    const { finding } = group;
    const title = `${icon(finding)} **${prose(finding.message)}**<br>${place(finding, options)} · ${provenance(group)}`;
    const comment = options.commentUrl?.(finding);
    if (comment !== undefined)
        return `${title} · [**see the ${finding.fix?.diff ? 'fix' : 'comment'}**](${comment})`;
    const details = paragraphs([consequence(finding), explanation(finding), remedy(finding)]);
    return paragraphs([title, details && (isOpen ? details : folded('Why, and what to do', details))]);
}
/** One line for each finding, in the fullest form in which all of them fit. */
function inBrief(groups, room, options) {
    const lines = (format) => groups.map(({ finding }) => `- ${icon(finding)} ${format(finding)}`);
    const described = (linking) => lines((finding) => `${place(finding, linking)} ${code(finding.rule)} ${prose(finding.message)}`);
    return ([described(options), described({})].find((entries) => fitting(entries, room, measure).rest === '') ??
        lines((finding) => `${place(finding, {})} ${finding.rule} ${finding.address && code(finding.address)}`));
}
function newFindings(groups, room, options) {
    const { kept, rest } = fitting(inBrief(groups, room, options), room, measure);
    let spare = room - kept.reduce((sum, line) => sum + measure(line) + 2, 0);
    const full = [];
    for (const [at, group] of groups.slice(0, kept.length).entries()) {
        const text = inFull(group, groups.length <= OPEN_FINDINGS, options);
        spare -= measure(text) - measure(kept[at] ?? '');
        if (spare < 0)
            break;
        full.push(text);
    }
    return paragraphs([...full, kept.slice(full.length).join('\n'), rest]);
}
function oldFindings(groups, room, options) {
    if (groups.length === 0)
        return '';
    const { kept, rest } = fitting(inBrief(groups, room, options), room, measure);
    return folded('Old findings, which the base has too and which do not fail the check', paragraphs([kept.join('\n'), rest]));
}
function renderMarkdown(report, options = {}) {
    const groups = findingGroups(report);
    const title = heading(report, options.name);
    let room = (options.limit ?? Number.MAX_SAFE_INTEGER) - OVERHEAD - measure(title);
    const take = (share, render) => {
        const text = render(room * share);
        room -= measure(text);
        return text;
    };
    // In order of importance, each with a share of what is left, so that no section can crowd out the others.
    const errors = take(0.15, (share) => errorsSection(report, share, measure));
    const notes = take(0.1, (share) => notesSection(report, share, measure));
    const fresh = take(0.85, (share) => newFindings(groups.filter(({ finding }) => !finding.old), share, options));
    const plans = take(0.7, (share) => plansSection(report, share, measure));
    const old = take(1, (share) => oldFindings(groups.filter(({ finding }) => finding.old), share, options));
    return (0,printable/* withoutCommands */.Df)(`${paragraphs([title, errors, fresh, old, plans, notes])}\n`);
}

;// CONCATENATED MODULE: ./lib/report/sarif.js



const DESCRIPTIONS = {
    'flip-flop': 'An object is created and destroyed on alternate applies',
    'fallible-lookup': 'A lookup that fails when nothing matches is treated as optional',
    'import-existing': 'The plan creates an object that exists already',
    'perpetual-diff': 'An argument changes on every apply',
    'ownership-conflict': 'Two blocks manage the same thing and undo each other',
    'escape-block': 'An escape block does not do what it appears to',
    'unknown-count': 'A count or enabled argument is not known until apply',
    'unknown-for-each': 'The keys of a for_each are not known until apply',
    'for-each-type': 'A for_each is neither a map nor a set of strings',
    'splat-misuse': 'A splat or an index does not select what it appears to',
    'empty-index': 'An index reads a block that has no instances',
    'provider-unknown-value': 'A provider fails on a value that is not known until apply',
    syntax: 'A file does not parse',
    'plan-error': 'The plan fails',
};
/** In SARIF's plain text, square brackets make a link. */
function message(text) {
    return { text: text.replace(/\]\(/g, '] (') };
}
function encodePath(file) {
    // A lone surrogate cannot be encoded, and a parenthesis would end a Markdown link.
    return file
        .replace(/\p{Cs}/gu, '\uFFFD')
        .split('/')
        .map((part) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29'))
        .join('/');
}
function physicalLocation({ file, line, column, endLine, endColumn }) {
    return {
        artifactLocation: { uri: encodePath(file) },
        region: {
            startLine: Math.max(1, line),
            startColumn: Math.max(1, column),
            endLine: Math.max(1, endLine),
            endColumn: Math.max(1, endColumn),
        },
    };
}
function fixes({ fix }) {
    if (!fix?.suggestion)
        return undefined;
    const { file, line, endLine, lines } = fix.suggestion;
    const replacement = {
        deletedRegion: { startLine: line, startColumn: 1, endLine: endLine + 1, endColumn: 1 },
        insertedContent: { text: lines.map((text) => `${text}\n`).join('') },
    };
    const change = { artifactLocation: { uri: encodePath(file) }, replacements: [replacement] };
    return [{ description: message(fix.title), artifactChanges: [change] }];
}
function result(finding) {
    const { rule, address, root, environments, evidence, help } = finding;
    const lines = [
        finding.message,
        ...notesOf(finding).map((note) => `note: ${note}`),
        ...(help ? [`help: ${help}`] : []),
    ];
    return {
        ruleId: rule,
        ruleIndex: model_rule/* RULE_NAMES */.i.indexOf(rule),
        level: finding.severity,
        message: message(lines.join('\n')),
        locations: [
            {
                physicalLocation: physicalLocation(finding),
                logicalLocations: address ? [{ fullyQualifiedName: address }] : undefined,
            },
        ],
        relatedLocations: finding.labels
            .slice(1)
            .map((label, at) => ({ id: at + 1, physicalLocation: physicalLocation(label), message: message(label.text) })),
        // Code scanning reads only the second name.
        partialFingerprints: { 'tofuConverge/v1': finding.fingerprint, primaryLocationLineHash: finding.fingerprint },
        baselineState: finding.old ? 'unchanged' : 'new',
        fixes: fixes(finding),
        properties: { root, environments, evidence },
    };
}
function notifications(groups, level) {
    return groups.map(({ text, roots }) => ({
        level,
        message: message(roots.length > 0 ? `${roots.join(', ')}: ${text}` : text),
    }));
}
function renderSarif(report) {
    const rules = model_rule/* RULE_NAMES */.i.map((id) => ({
        id,
        shortDescription: { text: DESCRIPTIONS[id] },
        help: { text: `Run \`tofu-converge explain ${id}\` for the cause and the fix.` },
    }));
    const invocation = {
        executionSuccessful: report.verdict !== 'incomplete',
        toolExecutionNotifications: [
            ...notifications(errorGroups(report), 'error'),
            ...notifications(noteGroups(report), 'note'),
        ],
    };
    const run = {
        tool: { driver: { name: 'tofu-converge', rules } },
        columnKind: 'utf16CodeUnits',
        invocations: [invocation],
        results: report.findings.map(result),
    };
    const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
    return `${JSON.stringify(log, undefined, 2)}\n`;
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __nccwpck_require__(7336);
;// CONCATENATED MODULE: ./lib/report/text.js





const text_CODE_LINE_LIMIT = 240;
/** `  note: text`, with any further lines aligned under the first. */
function tagged(tag, text, colours) {
    return (0,printable/* printableLines */.fk)(text).map((line, at) => `  ${at === 0 ? colours.bold(tag) : ' '.repeat(tag.length)} ${line}`.trimEnd());
}
function paintChange(text, colours) {
    if (/^(---|\+\+\+|@@)/.test(text))
        return colours.dim(text);
    if (text.startsWith('+'))
        return colours.green(text);
    return text.startsWith('-') ? colours.red(text) : text;
}
function codeLines(code) {
    return code ? (0,printable/* printableLines */.fk)(code).map((line) => (0,printable/* shortened */.vI)(line, text_CODE_LINE_LIMIT)) : [];
}
function text_remedy(finding, colours) {
    const { help, fix } = finding;
    const lines = help ? tagged('help:', help, colours) : [];
    if (!fix)
        return lines;
    if (fix.title !== help)
        lines.push(...tagged(fix.diff ? 'fix:' : 'help:', fix.title, colours));
    return [
        ...lines,
        ...codeLines(fix.diff).map((line) => `    ${paintChange(line, colours)}`),
        ...codeLines(fix.diff ? undefined : fix.snippet).map((line) => `    ${line}`.trimEnd()),
        ...fix.notes.flatMap((note) => tagged('note:', note, colours)),
        ...(fix.diff ? tagged('to apply:', fixCommand(finding), colours) : []),
    ];
}
function newFinding(group, colours) {
    const { finding } = group;
    const accent = finding.severity === 'error' ? colours.red : colours.yellow;
    const roots = rootsOf(group);
    const applies = finding.applies?.map((step, at) => `apply ${at + 1}: ${paintChange((0,printable/* printable */.g$)(step), colours)}`);
    return [
        colours.bold(`${accent(`${finding.severity}[${finding.rule}]`)}: ${(0,printable/* printableLines */.fk)(finding.message).join('\n  ')}`),
        ...codeFrame(finding, { gutter: colours.blue, primary: accent, secondary: colours.cyan }),
        ...(applies?.length ? [`  ${applies.join('    ')} ...`] : []),
        ...(roots.length > 0 ? tagged(roots.length > 1 ? 'roots:' : 'root:', someOf(roots), colours) : []),
        ...notesOf(finding).flatMap((note) => tagged('note:', note, colours)),
        ...text_remedy(finding, colours),
    ];
}
function oldFinding({ finding }) {
    const { file, line, severity, rule, message } = finding;
    return `  ${(0,printable/* printable */.g$)(file)}:${line}: ${severity}[${rule}]: ${(0,printable/* printableLines */.fk)(message).join(' ')}`;
}
function plans({ roots }) {
    const all = roots.flatMap((root) => root.plan ? [{ name: (0,printable/* printable */.g$)(rootName(root)), counts: planCounts(root.plan) }] : []);
    const idle = all.filter(({ counts }) => counts === 'no changes').map(({ name }) => name);
    return [
        ...all.filter(({ name }) => !idle.includes(name)).map(({ name, counts }) => `  ${name}: ${counts}`),
        ...(idle.length > 0 ? [`  ${someOf(idle)}: no changes`] : []),
    ];
}
function renderText(report, { colour }) {
    const colours = picocolors.createColors(colour);
    const section = (title, lines) => lines.length > 0 ? [colours.bold(title), ...lines] : [];
    const note = ({ text, roots }) => tagged('-', roots.length === 0 || roots.join() === '.' ? text : `${someOf(roots)}: ${text}`, colours);
    const groups = findingGroups(report);
    const accent = report.verdict === 'pass' ? colours.green : colours.red;
    const paragraphs = [
        ...groups.filter(({ finding }) => !finding.old).map((group) => newFinding(group, colours)),
        section('old findings, which the base has too:', groups.filter(({ finding }) => finding.old).map(oldFinding)),
        section('plans:', plans(report)),
        section('not checked:', noteGroups(report).flatMap(note)),
        section('could not be checked:', errorGroups(report).flatMap(note)),
        [colours.bold(`${accent(report.verdict)}: ${headline(report)}`)],
    ];
    const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return (0,printable/* withoutCommands */.Df)(`${text.join('\n\n')}\n`);
}

// EXTERNAL MODULE: ./lib/cli/output.js
var output = __nccwpck_require__(1517);
;// CONCATENATED MODULE: ./lib/cli/commands.js














const FORMATS = ['text', 'json', 'sarif', 'markdown'];
const RENDERERS = {
    text: (report) => renderText(report, { colour: (0,output/* wantsColour */.Ml)() }),
    json: (report) => JSON.stringify(report, undefined, 2),
    sarif: renderSarif,
    markdown: renderMarkdown,
};
async function checkCommand(paths, flags) {
    const { report } = await (0,check/* check */.z)(optionsOf(paths, flags));
    (0,output/* printResult */.RS)(RENDERERS[flags.format](report));
    // Whoever sends the report to a file or a program still has to learn why the exit code is 2.
    if (flags.format !== 'text')
        printErrors(report);
    return (0,check_verdict/* exitCodeOf */.F)(report.verdict);
}
async function commands_fixCommand(paths, flags) {
    const { unsafe = false, dryRun = false, format } = flags;
    const { fix } = await Promise.all(/* import() */[__nccwpck_require__.e(563), __nccwpck_require__.e(521)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1521));
    const { report, applied, skipped, diff, verdict } = await fix(optionsOf(paths, flags), { unsafe, dryRun });
    if (format !== 'text')
        (0,output/* printResult */.RS)(RENDERERS[format](report));
    else if (dryRun)
        (0,output/* printResult */.RS)(diff);
    const done = dryRun ? 'would fix' : 'fixed';
    const fixed = new Set(applied.map((finding) => describe(done, finding, finding.fix?.title, finding.fix?.notes)));
    const left = new Set(skipped.map(({ finding, reason }) => describe('not fixed', finding, reason)));
    for (const text of [...fixed, ...left])
        (0,output/* printMessage */.rc)(text);
    printErrors(report);
    (0,output/* printMessage */.rc)(`${done} ${counted(fixed.size, 'finding')}, ${left.size} left`);
    return (0,check_verdict/* exitCodeOf */.F)(verdict);
}
async function rootsCommand(paths, flags) {
    (0,output/* printResult */.RS)(JSON.stringify(await (0,roots/* affectedRoots */.al)(optionsOf(paths, flags))));
    return 0;
}
function explainCommand(rule) {
    (0,output/* printResult */.RS)((0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('rules', `${oneOf('RULE', rule, model_rule/* RULE_NAMES */.i)}.md`), 'utf8'));
}
function optionsOf(paths, flags) {
    return parseOptions({
        ...flags,
        paths,
        vars: flags.var,
        varFiles: flags.varFile,
        cwd: process.cwd(),
        env: process.env,
        signal: cancelOnSignals(),
        onProgress: output/* printMessage */.rc,
    });
}
function printErrors({ roots }) {
    for (const root of roots)
        if (root.error)
            (0,output/* printMessage */.rc)(`error: ${rootName(root)}: ${root.error}`);
}
function describe(outcome, { rule, at }, text = '', notes = []) {
    const { source, start } = at.range;
    const headline = `${outcome} ${source.path}:${(0,range/* positionAt */.Mw)(source, start).line} [${rule}]: ${text}`;
    return [headline, ...notes.map((note) => `  note: ${note}`)].join('\n');
}

;// CONCATENATED MODULE: ./lib/cli/program.js





const PATHS = ['[PATH...]', 'where to look for root modules (default: .)'];
function repeatable(flags, description) {
    return new Option(flags, `${description}; repeatable`).argParser((value, all = []) => [...all, value]);
}
function choice(flags, description, choices, fallback) {
    return new Option(flags, description).choices(choices).default(fallback);
}
function withCheckOptions(command) {
    return command
        .argument(...PATHS)
        .addOption(choice('--plan <MODE>', 'which roots to plan', PLAN_MODES, DEFAULTS.plan))
        .addOption(choice('--format <FORMAT>', 'what to print', FORMATS, 'text'))
        .addOption(choice('--fail-on <LEVEL>', 'the least severity that fails', FAIL_ON_LEVELS, DEFAULTS.failOn))
        .addOption(repeatable('--var <K=V>', 'a value for a root variable'))
        .addOption(repeatable('--var-file <FILE>', 'a file of values for root variables'))
        .addOption(repeatable('--backend-config <K=V|FILE>', 'a backend setting, or a file of them'))
        .option('--workspace <NAME>', 'the workspace to plan in')
        .option('--base <REF>', 'check only roots changed since this git ref, and fail only on new findings')
        .option('--binary <tofu|terraform|PATH>', 'the program to plan with (default: tofu, else terraform)')
        .option('--timeout <DURATION>', "how long each root's commands may take in all", DEFAULTS.timeout)
        .option('--concurrency <N>', 'how many roots to plan at once', DEFAULTS.concurrency)
        .option('--plan-json <FILE>', 'the output of `show -json PLANFILE`, used in place of a plan')
        .option('--no-probe', 'run no extra plans to find objects that exist already');
}
/** Returns the exit code. */
async function runProgram(argv) {
    let exitCode = 0;
    const run = (command) => async (paths, flags) => {
        exitCode = await command(paths, flags);
    };
    const program = new Command('tofu-converge')
        .description('Finds OpenTofu and Terraform code that never settles, or fails on a value that is unknown until apply.')
        .version(VERSION)
        .showHelpAfterError('Run with --help for usage.')
        .addHelpText('after', '\nExit codes: 0 passed, 1 findings, 2 wrong usage or a root could not be checked.')
        .exitOverride();
    withCheckOptions(program.command('check').description('report findings')).action(run(checkCommand));
    withCheckOptions(program.command('fix').description("apply the findings' safe fixes"))
        .option('--unsafe', 'also apply the fixes that a person must decide on, such as imports')
        .option('--dry-run', 'print a diff, and change nothing')
        .action(run(commands_fixCommand));
    program
        .command('roots')
        .description('list the roots, as JSON for a job matrix')
        .argument(...PATHS)
        .option('--base <REF>', 'list only roots changed since this git ref')
        .action(run(rootsCommand));
    program
        .command('explain')
        .description('describe a rule')
        .argument('<RULE>', 'a name such as flip-flop')
        .action(explainCommand);
    try {
        await program.parseAsync(argv);
    }
    catch (error) {
        if (!(error instanceof CommanderError))
            throw error;
        return error.exitCode === 0 ? 0 : 2;
    }
    return exitCode;
}


/***/ }),

/***/ 3853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3136);



/** Where each folder of `dist/` comes from in the source tree. */
const ORIGINS = { schemas: 'src/providers/schemas', rules: 'docs/rules', hcl2json: 'dist/hcl2json' };
const HERE = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url);
/** A file that ships beside the code, such as `assetPath('rules', 'flip-flop.md')`. */
function assetPath(folder, ...names) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(HERE);
    if (HERE.endsWith('.ts'))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '..', '..', ORIGINS[folder], ...names);
    // The action's bundle is in `dist/`, and the command's is one level further down.
    const dist = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder)) ? directory : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(directory);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dist, folder, ...names);
}


/***/ }),

/***/ 6446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Cx: () => (/* binding */ fileNamesIn),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   iZ: () => (/* binding */ relativePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);


/** With `/`, and `.` for the directory itself. */
function relativePath(from, to) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(from, to).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/') || '.';
}
/** Whether `path` is `directory` or lies below it. Both are absolute, and links are not followed. */
function isInside(directory, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(directory, path);
    return way !== '..' && !way.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
/** Undefined for a missing path, a link loop, or one that may not be read. */
function realPath(path) {
    return attempt(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path));
}
function statOf(path) {
    return attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }));
}
/** In name order. Undefined where the directory cannot be listed. */
function entriesOf(directory) {
    return attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true }))?.sort((a, b) => (a.name < b.name ? -1 : 1));
}
/** The names of the entries that are not directories. */
function fileNamesIn(directory) {
    return (entriesOf(directory) ?? []).filter((entry) => !entry.isDirectory()).map(({ name }) => name);
}
/** Undefined where the system refuses. */
function attempt(operation) {
    try {
        return operation();
    }
    catch (error) {
        if (error instanceof Error && 'code' in error)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 8993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __nccwpck_require__(7933);
// EXTERNAL MODULE: ./lib/language/file-names.js
var file_names = __nccwpck_require__(8523);
// EXTERNAL MODULE: ./lib/language/mentioned-paths.js
var mentioned_paths = __nccwpck_require__(960);
// EXTERNAL MODULE: ./lib/config/paths.js
var config_paths = __nccwpck_require__(6446);
;// CONCATENATED MODULE: ./lib/config/discovery.js




/** The directories of configuration under `paths` that no other one calls as a local module, in name order. */
function findRoots(modules, paths, isExcluded) {
    const { checkout, product } = modules;
    const starts = paths.map((path) => startingDirectory(checkout, path));
    const found = [...survey(checkout, starts, product, isExcluded).modules.keys()];
    const callers = [...modules.reachedFrom(found).values()];
    const called = new Set(callers.flatMap((caller) => modules.calledBy(caller)));
    const named = new Set(starts);
    const roots = found.filter((real) => named.has(real) || !called.has(real));
    // Modules that call each other have no uncalled one above them, and would go unchecked.
    const covered = new Set(modules.reachedFrom(roots).keys());
    const reaches = (real) => [...modules.reachedFrom([real]).keys()];
    const uncovered = found.filter((real) => !covered.has(real)).map((real) => ({ real, reached: reaches(real) }));
    for (const { real, reached } of uncovered.sort((a, b) => b.reached.length - a.reached.length)) {
        if (covered.has(real))
            continue;
        roots.push(real);
        for (const directory of reached)
            covered.add(directory);
    }
    return roots
        .map((real) => ({ directory: checkout.relative(real), named: named.has(real) }))
        .sort((a, b) => (a.directory < b.directory ? -1 : 1));
}
function startingDirectory(checkout, path) {
    const absolute = checkout.absolute(path);
    if ((0,config_paths/* realPath */.Ye)(absolute) === undefined)
        throw new user_error/* UserError */.y(`\`${path}\` does not exist`);
    const directory = (0,config_paths/* statOf */._N)(absolute)?.isDirectory() ? absolute : (0,external_node_path_.dirname)(absolute);
    checkout.admit(directory);
    const real = checkout.inside(directory);
    if (real === undefined)
        throw new user_error/* UserError */.y(`\`${path}\` is a link that leaves the repository`);
    return real;
}
/** Lists directories without reading any file. Each real directory is entered once, so links cannot loop. */
function survey(checkout, starts, product, isExcluded) {
    const result = { modules: new Map(), linkTargets: [] };
    const directories = new Set(starts);
    for (const directory of directories) {
        if (isExcluded?.(checkout.relative(directory)))
            continue;
        const names = [];
        for (const entry of (0,config_paths/* entriesOf */.Mc)(directory) ?? []) {
            if (entry.isFile()) {
                names.push(entry.name);
                continue;
            }
            // Hidden directories include `.git`, `.terraform` and `.terragrunt-cache`.
            if (entry.name.startsWith('.') || entry.name === 'node_modules')
                continue;
            const path = (0,external_node_path_.join)(directory, entry.name);
            if (entry.isDirectory())
                directories.add(path);
            if (!entry.isSymbolicLink())
                continue;
            const target = checkout.inside(path);
            if (target !== undefined)
                result.linkTargets.push(target);
            if (!(0,config_paths/* statOf */._N)(path)?.isDirectory())
                names.push(entry.name);
            else if (target !== undefined && !(0,config_paths/* isInside */.FK)(target, directory))
                directories.add(target);
        }
        const files = (0,file_names/* moduleFiles */.ug)(names, product);
        if (files.length > 0)
            result.modules.set(directory, files);
    }
    return result;
}

// EXTERNAL MODULE: ./lib/language/constants.js
var constants = __nccwpck_require__(671);
// EXTERNAL MODULE: ./lib/hcl/embedded.js
var embedded = __nccwpck_require__(2053);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __nccwpck_require__(5696);
;// CONCATENATED MODULE: ./lib/language/override.js
const MERGED_BY_ARGUMENT = new Set(['lifecycle', '_']);
/** Arguments replace arguments, and nested blocks replace all of their type. The result keeps the base's place. */
function overridden(base, override) {
    const replaced = new Set([...override.blocks.map(effectiveType), ...override.attributes.keys()]);
    const kept = base.blocks.filter((block) => !replaced.has(effectiveType(block)));
    const added = override.blocks.map((block) => {
        const original = MERGED_BY_ARGUMENT.has(block.type) && base.blocks.find(({ type }) => type === block.type);
        return original ? overridden(original, block) : block;
    });
    const attributes = new Map([...base.attributes, ...override.attributes]);
    // JSON writes a nested block as an argument, so either spelling replaces the other.
    for (const block of added)
        if (!override.attributes.has(effectiveType(block)))
            attributes.delete(effectiveType(block));
    return { ...base, attributes, blocks: [...kept, ...added] };
}
function effectiveType(block) {
    return block.type === 'dynamic' ? (block.labels[0] ?? block.type) : block.type;
}

;// CONCATENATED MODULE: ./lib/language/declarations.js




/** The blocks that have a name, with how many labels make it up. */
const LABELS = new Map([
    ['variable', 1],
    ['output', 1],
    ['module', 1],
    ['provider', 1],
    ['resource', 2],
    ['data', 2],
    ['ephemeral', 2],
]);
/** Valid blocks that no rule reads. */
const WITHOUT_BEARING = new Set(['removed', 'language', 'action']);
/** The top-level blocks of a module's files, gathered by name, with override files merged in. */
class Declarations {
    named = new Map();
    locals = new Map();
    requiredProviders = new Map();
    imports = [];
    moves = [];
    /** The declarations that were left out, and why. */
    notes = [];
    backend;
    /** Override files must come last. */
    add(body, overrides) {
        for (const block of body.blocks) {
            if (LABELS.has(block.type))
                this.addNamed(block, overrides);
            else if (block.type === 'locals')
                this.addLocals(block, overrides);
            else if (block.type === 'terraform')
                this.addSettings(block);
            else if (block.type === 'import')
                this.imports.push(block);
            else if (block.type === 'moved')
                this.moves.push(block);
            else if (block.type === 'check')
                this.addScopedData(block, overrides);
            else if (!WITHOUT_BEARING.has(block.type))
                this.leaveOut(block, 'is no known kind of block');
        }
        for (const [name, attribute] of body.attributes) {
            if (name !== embedded/* JSON_COMMENT */.vf && !WITHOUT_BEARING.has(name))
                this.leaveOut(attribute, 'is no known kind of block');
        }
    }
    addNamed(block, overrides) {
        if (block.labels.length !== LABELS.get(block.type))
            return this.leaveOut(block, 'has the wrong number of labels');
        const key = `${block.type}.${declaredName(block)}`;
        const earlier = this.named.get(key);
        if (earlier && overrides)
            this.named.set(key, overridden(earlier, block));
        else if (earlier)
            this.leaveOut(block, 'repeats an earlier one');
        else if (overrides && block.type !== 'provider')
            this.leaveOut(block, 'has nothing to override');
        else
            this.named.set(key, block);
    }
    addLocals(block, overrides) {
        for (const [name, attribute] of block.attributes) {
            if (name === embedded/* JSON_COMMENT */.vf)
                continue;
            if (overrides || !this.locals.has(name))
                this.locals.set(name, attribute);
            else
                this.leaveOut(attribute, 'repeats an earlier one');
        }
    }
    addSettings(settings) {
        for (const block of settings.blocks) {
            if (block.type === 'backend' || block.type === 'cloud')
                this.backend = block;
            if (block.type !== 'required_providers')
                continue;
            for (const [name, attribute] of block.attributes) {
                if (name !== embedded/* JSON_COMMENT */.vf)
                    this.requiredProviders.set(name, attribute);
            }
        }
    }
    addScopedData(check, overrides) {
        for (const block of check.blocks)
            if (block.type === 'data')
                this.addNamed(block, overrides);
    }
    leaveOut({ source, start }, reason) {
        const place = `${source.path}:${(0,model_range/* positionAt */.Mw)(source, start).line}`;
        this.notes.push(`the declaration at \`${place}\` was not checked: it ${reason}`);
    }
}
/** A provider's name includes its alias. */
function declaredName(block) {
    const alias = block.type === 'provider' ? (0,constants/* literalString */.dc)(block.attributes.get('alias')?.value) : undefined;
    return (alias ? [...block.labels, alias] : block.labels).join('.');
}

// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __nccwpck_require__(5578);
;// CONCATENATED MODULE: ./lib/language/repeatable.js



const SHARED_META = ['count', 'for_each', 'depends_on', embedded/* JSON_COMMENT */.vf];
const RESOURCE_META = new Set([...SHARED_META, 'provider']);
const CALL_META = new Set([...SHARED_META, 'source', 'version', 'providers']);
const META_BLOCKS = new Set(['lifecycle', '_']);
const MANAGED_META_BLOCKS = new Set([...META_BLOCKS, 'provisioner', 'connection']);
function decodeResource(block) {
    const [type = '', name = ''] = block.labels;
    const mode = block.type === 'data' || block.type === 'ephemeral' ? block.type : 'managed';
    const written = block.attributes.get('provider')?.value;
    const provider = written && (0,walk/* ungroup */.bz)((0,embedded/* unquoted */.qZ)(written));
    const lastStep = provider?.kind === 'traversal' ? provider.steps.at(-1) : undefined;
    const lifecycle = lifecycleOf(block);
    return {
        mode,
        address: mode === 'managed' ? `${type}.${name}` : `${mode}.${type}.${name}`,
        type,
        name,
        block,
        arguments: argumentsOf(block, RESOURCE_META, mode === 'managed' ? MANAGED_META_BLOCKS : META_BLOCKS),
        repetition: repetitionOf(block, lifecycle),
        dependsOn: dependsOnOf(block),
        provider: (provider && providerName(provider)) || type.replace(/_.*/, ''),
        providerKey: lastStep?.kind === 'index' ? lastStep.key : undefined,
        lifecycle: lifecycle && withUnquoted(lifecycle, 'ignore_changes'),
    };
}
function decodeCall(block, locals) {
    const [name = ''] = block.labels;
    const written = block.attributes.get('providers')?.value;
    const providers = written && (0,embedded/* unquoted */.qZ)(written);
    return {
        mode: 'module',
        address: `module.${name}`,
        name,
        block,
        arguments: argumentsOf(block, CALL_META, META_BLOCKS),
        repetition: repetitionOf(block, lifecycleOf(block)),
        dependsOn: dependsOnOf(block),
        source: (0,constants/* constantString */._w)(block.attributes.get('source'), locals),
        providers: providers?.kind === 'object'
            ? new Map(providers.items.map(({ key, value }) => [providerName(key), providerName(value)]))
            : undefined,
    };
}
/** The block with one argument's Terraform 0.11 quotes taken off. */
function withUnquoted(block, name) {
    const attribute = block.attributes.get(name);
    if (!attribute)
        return block;
    const value = (0,embedded/* unquoted */.qZ)(attribute.value);
    if (value === attribute.value)
        return block;
    return { ...block, attributes: new Map(block.attributes).set(name, { ...attribute, value }) };
}
function providerName(expression) {
    return expression.kind === 'literal' ? String(expression.value) : (0,constants/* leadingNames */.PG)(expression).join('.');
}
function lifecycleOf(block) {
    return block.blocks.find(({ type }) => type === 'lifecycle');
}
function repetitionOf(block, lifecycle) {
    for (const kind of ['count', 'for_each', 'enabled']) {
        const attribute = (kind === 'enabled' ? lifecycle : block)?.attributes.get(kind);
        if (attribute)
            return { kind, attribute };
    }
    return undefined;
}
function dependsOnOf(block) {
    const written = block.attributes.get('depends_on')?.value;
    const list = written && (0,embedded/* unquoted */.qZ)(written);
    return list?.kind === 'tuple' ? list.items : [];
}
function argumentsOf(block, meta, metaBlocks) {
    const attributes = new Map();
    for (const [name, attribute] of block.attributes)
        if (!meta.has(name))
            attributes.set(name, attribute);
    const blocks = block.blocks.filter(({ type }) => !metaBlocks.has(type));
    const escape = block.blocks.find(({ type }) => type === '_');
    if (!escape)
        return { attributes, blocks };
    for (const [name, attribute] of escape.attributes)
        if (name !== embedded/* JSON_COMMENT */.vf)
            attributes.set(name, attribute);
    return { attributes, blocks: [...blocks, ...escape.blocks] };
}

;// CONCATENATED MODULE: ./lib/language/decode.js




/** `files` are in name order. The notes tell of declarations that tofu would reject, and that were left out. */
function decodeModule(directory, files) {
    const declarations = new Declarations();
    for (const overrides of [false, true]) {
        for (const { source, body } of files) {
            if (body && (0,file_names/* isOverrideFile */.LA)(source.path) === overrides)
                declarations.add(body, overrides);
        }
    }
    const { locals, requiredProviders, imports, moves, backend, notes } = declarations;
    const module = {
        directory,
        files: files.map(({ source }) => source),
        incomplete: files.some(({ body }) => !body),
        variables: new Map(),
        locals,
        outputs: new Map(),
        resources: new Map(),
        calls: new Map(),
        providers: new Map(),
        providerSources: new Map([...requiredProviders].map(([name, entry]) => [name, providerSource(entry)])),
        providerVersions: new Map([...requiredProviders].map(([name, entry]) => [name, providerVersion(entry)])),
        imports,
        moves,
        backend,
    };
    for (const block of declarations.named.values()) {
        const name = declaredName(block);
        if (block.type === 'variable')
            module.variables.set(name, withUnquoted(block, 'type'));
        else if (block.type === 'output')
            module.outputs.set(name, withUnquoted(block, 'depends_on'));
        else if (block.type === 'provider')
            module.providers.set(name, block);
        else if (block.type === 'module')
            module.calls.set(name, decodeCall(block, locals));
        else {
            const resource = decodeResource(block);
            module.resources.set(resource.address, resource);
        }
    }
    return { module, notes };
}
function providerVersion({ value }) {
    const written = value.kind === 'object' ? value.items.find(({ key }) => (0,constants/* literalString */.dc)(key) === 'version')?.value : value;
    return (0,constants/* literalString */.dc)(written) ?? '';
}
function providerSource({ name, value }) {
    const entry = value.kind === 'object' ? value.items.find(({ key }) => (0,constants/* literalString */.dc)(key) === 'source') : undefined;
    const segments = ((0,constants/* literalString */.dc)(entry?.value) ?? name).toLowerCase().split('/');
    return ['hashicorp', ...segments].slice(-2).join('/');
}

// EXTERNAL MODULE: ./lib/config/source-files.js
var source_files = __nccwpck_require__(1459);
;// CONCATENATED MODULE: ./lib/config/modules.js





/** Reads each directory once, however many roots and calls reach it. */
class ModuleCache {
    checkout;
    product;
    loaded = new Map();
    resolved = new Map();
    constructor(checkout, product) {
        this.checkout = checkout;
        this.product = product;
    }
    /** `directory` is the name to report, which differs from the real place for a downloaded module. */
    load(real, directory = this.checkout.relative(real), linkBoundary = real) {
        const key = `${real}\0${directory}`;
        let loaded = this.loaded.get(key);
        if (!loaded)
            this.loaded.set(key, (loaded = this.read(real, directory, linkBoundary)));
        return loaded;
    }
    /** The real directory that a local call names. Undefined where it is missing or outside the repository. */
    localTarget(caller, call) {
        const path = localPath(caller.real, call);
        if (path === undefined)
            return undefined;
        if (!this.resolved.has(path))
            this.resolved.set(path, this.checkout.inside(path));
        return this.resolved.get(path);
    }
    /** Every module that these directories reach through local calls, themselves included, by real directory. */
    reachedFrom(directories) {
        const reached = new Map([...directories].map((real) => [real, this.load(real)]));
        // A map's iterator also visits what is added on the way.
        for (const caller of reached.values()) {
            for (const real of this.calledBy(caller))
                if (!reached.has(real))
                    reached.set(real, this.load(real));
        }
        return reached;
    }
    calledBy(caller) {
        return [...caller.module.calls.values()].flatMap((call) => this.localTarget(caller, call) ?? []);
    }
    read(real, directory, linkBoundary) {
        const paths = new Map();
        for (const entry of (0,config_paths/* entriesOf */.Mc)(real) ?? []) {
            const path = (0,external_node_path_.join)(real, entry.name);
            if (entry.isFile())
                paths.set(entry.name, path);
            else if (entry.isSymbolicLink() && !(0,config_paths/* statOf */._N)(path)?.isDirectory()) {
                const target = (0,config_paths/* realPath */.Ye)(path);
                paths.set(entry.name, target && (0,config_paths/* isInside */.FK)(linkBoundary, target) ? target : this.checkout.inside(path));
            }
        }
        const names = (0,file_names/* moduleFiles */.ug)([...paths.keys()], this.product);
        const files = names.map((name) => (0,source_files/* loadFile */.ZN)(external_node_path_.posix.join(directory, name), paths.get(name)));
        const { module, notes } = decodeModule(directory, files);
        const problems = files.flatMap(({ problem }) => problem ?? []);
        return { module, real, problems, notes: [...files.flatMap(({ note }) => note ?? []), ...notes] };
    }
}
/** Where a call points if its source is a local path, without following links. */
function localPath(callerDirectory, { source }) {
    if (source === undefined || !/^\.\.?(?:[/\\]|$)/.test(source))
        return undefined;
    return (0,external_node_path_.resolve)(callerDirectory, source.replaceAll('\\', '/'));
}

;// CONCATENATED MODULE: ./lib/config/affected.js








const DOCUMENT = /^(?:licen[cs]e|notice|readme|changelog|codeowners|authors)(?:\.txt)?$|\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$/i;
const mentionsByModule = new WeakMap();
/** Documents and the settings of other tools matter only to a configuration that names them. */
function isInert(path) {
    const name = (0,external_node_path_.basename)(path);
    return DOCUMENT.test(name) || (name.startsWith('.') && name !== file_names/* LOCK_FILE */.FI && !(0,file_names/* isVarFile */.EV)(name));
}
/** All paths are absolute. `changed` may name deleted files. */
function isAffected(modules, root, changed, varFiles) {
    const reached = [...modules.reachedFrom([root]).values()];
    const directories = new Set(reached.flatMap(directoriesOf));
    const files = [...varFiles, ...reached.flatMap(linksIn)].flatMap((path) => [path, (0,config_paths/* realPath */.Ye)(path) ?? path]);
    const isOwn = (path) => 
    // A changed link or submodule has the path of the directory that it stands for.
    files.includes(path) || directories.has(path) || (directories.has((0,external_node_path_.dirname)(path)) && !isInert(path));
    if (changed.some(isOwn))
        return true;
    // Another module's configuration is not data, even if it lies in a directory that this one reads.
    const data = changed.filter((path) => !(0,file_names/* isConfigurationFile */.lJ)((0,external_node_path_.basename)(path)));
    const isMentioned = (mentions, module) => mentions.some((mention) => matchesAny(mention, mention.base === 'root' ? root : module, data));
    return (data.length > 0 &&
        (reached.some(({ module, real }) => isMentioned(mentionsOf(module), real)) ||
            isMentioned(pathsInVarFiles(modules, root, varFiles), root)));
}
/** A module's own directory, and those that it calls as written, which may since have been deleted. */
function directoriesOf({ module, real }) {
    return [real, ...[...module.calls.values()].flatMap((call) => localPath(real, call) ?? [])];
}
function linksIn({ real }) {
    return ((0,config_paths/* entriesOf */.Mc)(real) ?? []).flatMap((entry) => entry.isSymbolicLink() && !isInert(entry.name) ? [(0,external_node_path_.join)(real, entry.name)] : []);
}
function mentionsOf(module) {
    let mentions = mentionsByModule.get(module);
    if (!mentions)
        mentionsByModule.set(module, (mentions = (0,mentioned_paths/* mentionedPaths */.y)(module)));
    return mentions;
}
function pathsInVarFiles({ checkout }, root, varFiles) {
    const paths = [...(0,file_names/* automaticVarFiles */.uI)((0,config_paths/* fileNamesIn */.Cx)(root)).map((name) => (0,external_node_path_.join)(root, name)), ...varFiles];
    const attributes = paths.flatMap((path) => [
        ...((0,source_files/* loadFile */.ZN)(path, checkout.inside(path)).body?.attributes.values() ?? []),
    ]);
    return (0,mentioned_paths/* pathsIn */.M)(attributes.map(({ value }) => value), new Map());
}
function matchesAny({ prefix, suffix }, base, changed) {
    // An absolute path, or a value such as "/", is not a file of the repository.
    if (prefix.startsWith('/'))
        return false;
    if (suffix === undefined) {
        const path = (0,external_node_path_.resolve)(base, prefix);
        const real = ((0,config_paths/* statOf */._N)(path) && (0,config_paths/* realPath */.Ye)(path)) ?? path;
        const isBelow = (file) => file.startsWith(path + external_node_path_.sep) || file.startsWith(real + external_node_path_.sep);
        return changed.some((file) => file === path || file === real || (isBelow(file) && !isInert(file)));
    }
    // The letter keeps `resolve` from dropping a trailing slash.
    const start = (0,external_node_path_.resolve)(base, `${prefix}x`).slice(0, -1);
    const end = suffix.split('/').join(external_node_path_.sep);
    const fits = (file) => (end !== '' && file.endsWith(end)) || (!isInert(file) && (end === '' || file.includes(end + external_node_path_.sep)));
    return changed.some((file) => file.startsWith(start) && fits(file));
}
/**
 * False only if no root can be affected. It searches the text of the configuration instead of parsing it, so that
 * a change to documents or to application code costs almost nothing.
 */
function mayAffectRoots(cache, changed, varFiles) {
    const { checkout } = cache;
    const isInput = (name) => (0,file_names/* isConfigurationFile */.lJ)(name) || (0,file_names/* isVarFile */.EV)(name) || name === file_names/* LOCK_FILE */.FI;
    if (changed.some((path) => isInput((0,external_node_path_.basename)(path)) || varFiles.includes(path)))
        return true;
    if (changed.length === 0)
        return false;
    const { modules, linkTargets } = survey(checkout, [checkout.top, checkout.cwd], 'tofu');
    const data = changed.filter((path) => !isInert(path));
    const nearby = [...modules.keys(), ...linkTargets];
    if (data.some((path) => nearby.some((directory) => (0,config_paths/* isInside */.FK)(directory, path) || (0,config_paths/* isInside */.FK)(path, directory))))
        return true;
    // From elsewhere, a file is reached only by a path that climbs out of a module, and a document only by its ending.
    const clues = new Set([
        ...changed.filter(isInert).map((path) => `${(0,external_node_path_.extname)(path) || (0,external_node_path_.basename)(path)}"`),
        ...data.flatMap((path) => path
            .slice(checkout.top.length + 1)
            .split(external_node_path_.sep)
            .map((name) => `../${name}`)),
        ...(data.length > 0 ? ['../${', '../*', '../%', '.."', '../"'] : []),
    ]);
    const files = [...modules].flatMap(([directory, names]) => [...names, ...(0,file_names/* automaticVarFiles */.uI)((0,config_paths/* fileNamesIn */.Cx)(directory))].map((name) => (0,external_node_path_.join)(directory, name)));
    return [...files, ...varFiles].some((path) => {
        const real = checkout.inside(path);
        const text = real && (0,config_paths/* statOf */._N)(real)?.isFile() ? (0,config_paths/* attempt */.CD)(() => (0,external_node_fs_.readFileSync)(real)) : undefined;
        if (text === undefined || ![...clues].some((clue) => text.includes(clue)))
            return false;
        const directory = data.length === 0 && (0,file_names/* isConfigurationFile */.lJ)((0,external_node_path_.basename)(path)) && checkout.inside((0,external_node_path_.dirname)(path));
        return !directory || mayReadDocuments(cache.load(directory), changed);
    });
}
/** A path that is relative to the root could be any document with that ending, as the root is not known here. */
function mayReadDocuments({ module, real }, documents) {
    return mentionsOf(module).some((mention) => mention.base === 'module'
        ? matchesAny(mention, real, documents)
        : documents.some((path) => (mention.suffix ?? mention.prefix).endsWith((0,external_node_path_.extname)(path) || (0,external_node_path_.basename)(path))));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
;// CONCATENATED MODULE: ./lib/config/checkout.js




/** Enough for `live/prod/eu/network` to reach `modules/`. */
const LEVELS_WITHOUT_GIT = 4;
/** The part of the disk that may be read, and the names by which its files are reported. */
class Checkout {
    /** Absolute and without links, like `top`. */
    cwd;
    top;
    tops;
    constructor(cwd, top) {
        this.cwd = (0,config_paths/* realPath */.Ye)(cwd) ?? (0,external_node_path_.resolve)(cwd);
        this.top = top === undefined ? findTop(this.cwd) : ((0,config_paths/* realPath */.Ye)(top) ?? (0,external_node_path_.resolve)(top));
        this.tops = [this.top];
    }
    absolute(path) {
        return (0,external_node_path_.resolve)(this.cwd, path);
    }
    relative(absolute) {
        return (0,config_paths/* relativePath */.iZ)(this.cwd, absolute);
    }
    /** The top of the repository that holds an absolute path. Undefined for a path outside. */
    topOf(absolute) {
        return this.tops.find((top) => (0,config_paths/* isInside */.FK)(top, absolute));
    }
    /** The path with its links resolved. Undefined where it is missing or leads outside. */
    inside(absolute) {
        const real = (0,config_paths/* realPath */.Ye)(absolute);
        return real !== undefined && this.topOf(real) !== undefined ? real : undefined;
    }
    /** A user who names a directory elsewhere means its repository to be read. A link in ours cannot do that. */
    admit(absolute) {
        const real = this.topOf(absolute) === undefined ? (0,config_paths/* realPath */.Ye)(absolute) : undefined;
        if (real !== undefined && this.topOf(real) === undefined)
            this.tops.push(findTop(real));
    }
}
/** Git's top level. Without git, a few levels up, short of the directories that hold unrelated things. */
function findTop(start) {
    const ancestors = [start];
    for (let at = start; (0,external_node_path_.dirname)(at) !== at; at = (0,external_node_path_.dirname)(at))
        ancestors.push((0,external_node_path_.dirname)(at));
    const gitTop = ancestors.find((directory) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, '.git')));
    if (gitTop !== undefined)
        return gitTop;
    const shared = [(0,external_node_os_.homedir)(), (0,external_node_os_.tmpdir)(), '/tmp'].map((directory) => (0,config_paths/* realPath */.Ye)(directory) ?? directory);
    const own = ancestors
        .slice(0, -1)
        .slice(0, LEVELS_WITHOUT_GIT + 1)
        .filter((directory) => !shared.some((other) => (0,config_paths/* isInside */.FK)(directory, other)));
    return own.at(-1) ?? start;
}

// EXTERNAL MODULE: ./lib/hcl/limits.js
var limits = __nccwpck_require__(6839);
// EXTERNAL MODULE: ./lib/model/address.js
var address = __nccwpck_require__(3313);
;// CONCATENATED MODULE: ./lib/config/manifest.js



/** The downloaded modules in `modules.json`, by their path of call names: `network.subnets`. */
function readManifest(directory) {
    const installations = new Map();
    for (const { Key: key, Source: source, Version: version, Dir: place } of recordsIn(directory)) {
        if (typeof key !== 'string' || typeof source !== 'string' || typeof place !== 'string')
            continue;
        // `Dir` starts with the data directory as `init` saw it, which may have been a scratch copy.
        const path = `${place.replaceAll('\\', '/')}/`;
        const start = path.indexOf(`/modules/${key}/`);
        if (start < 0 || source.startsWith('.'))
            continue;
        installations.set(key, {
            source,
            version: typeof version === 'string' ? version : undefined,
            path: path.slice(start + '/modules/'.length, -1),
        });
    }
    return installations;
}
/** A manifest that is missing or damaged means that nothing is installed. */
function recordsIn(directory) {
    const text = (0,config_paths/* attempt */.CD)(() => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, 'modules.json'), 'utf8'));
    try {
        const { Modules: records } = JSON.parse(text ?? '{}');
        return Array.isArray(records) ? records.filter((record) => typeof record === 'object' && record !== null) : [];
    }
    catch {
        return [];
    }
}
/** Whether a call still asks for what was installed. An old `init` in the checkout may have fetched something else. */
function isCurrent(installation, source, versions) {
    if (source === undefined || comparable(source) !== comparable(installation.source))
        return false;
    const { version } = installation;
    return !versions || version === undefined || versions.split(',').every((wanted) => satisfies(version, wanted.trim()));
}
/** The manifest holds the normalised address: with the registry's host, or with `git::`, a scheme and `.git`. */
function comparable(source) {
    return source
        .replace(/^(?:\w+::)?(?:\w+:\/\/)?(?:registry\.(?:opentofu\.org|terraform\.io)\/)?/, '')
        .replace(/^(git@[^:/]+):/, '$1/')
        .replace(/\.git\b/, '');
}
function satisfies(version, constraint) {
    const [, operator = '=', wanted] = /^(~>|>=|<=|!=|[<>=])?\s*v?(\S+)$/.exec(constraint) ?? [];
    if (wanted === undefined)
        return false;
    const ours = version.split(/[.+-]/).map(Number);
    const theirs = wanted.split(/[.+-]/).map(Number);
    const differences = [0, 1, 2].map((index) => (ours[index] ?? 0) - (theirs[index] ?? 0));
    const order = differences.find((difference) => difference !== 0) ?? 0;
    if (operator === '~>')
        return order >= 0 && differences.slice(0, theirs.length - 1).every((part) => part === 0);
    if (operator === '!=')
        return order !== 0;
    return operator.includes(order === 0 ? '=' : order > 0 ? '>' : '<');
}

;// CONCATENATED MODULE: ./lib/config/module-tree.js







const MAX_MODULE_DEPTH = 50;
/** Where `init` puts downloaded modules, and so where tofu's messages and `path.module` place them. */
const INSTALLED_MODULES = '.terraform/modules';
/** Follows one root's module calls. */
class TreeLoader {
    problems = new Set();
    notes = new Set();
    /** The real directory of downloaded modules, if there is one. */
    downloads;
    modules;
    root;
    manifest;
    /** The downloads come from an `init` that has only just run. */
    isFresh;
    /** The call paths that have a download below them. All other subtrees depend only on their directory. */
    aboveDownloads = new Set();
    shared = new Map();
    callers = new Set();
    constructor(modules, root, installedModules) {
        this.modules = modules;
        this.root = root;
        this.isFresh = installedModules !== undefined;
        this.downloads = installedModules
            ? (0,config_paths/* realPath */.Ye)(installedModules)
            : modules.checkout.inside((0,external_node_path_.join)(root.real, INSTALLED_MODULES));
        this.manifest = this.downloads === undefined ? new Map() : readManifest(this.downloads);
        for (const key of this.manifest.keys()) {
            for (let dot = key.indexOf('.'); dot >= 0; dot = key.indexOf('.', dot + 1)) {
                this.aboveDownloads.add(key.slice(0, dot));
            }
        }
    }
    load() {
        return this.subtree({ loaded: this.root, installed: false }, []).tree;
    }
    subtree(place, names) {
        const { loaded, installed } = place;
        const canShare = !this.aboveDownloads.has(names.join('.'));
        const known = canShare ? this.shared.get(loaded) : undefined;
        if (known)
            return known;
        this.report(place);
        this.callers.add(loaded);
        const children = new Map();
        let height = 0;
        for (const call of loaded.module.calls.values()) {
            const path = [...names, call.name];
            const child = this.child(place, call, path);
            if (typeof child === 'string') {
                this.notes.add((0,source_files/* notCheckedNote */.Pu)(path.reduce((parent, name) => (0,address/* inModule */.ge)(parent, `module.${name}`), ''), child));
            }
            else {
                children.set(call.name, child.tree);
                height = Math.max(height, child.height + 1);
            }
        }
        this.callers.delete(loaded);
        const subtree = { tree: { module: loaded.module, installed, children }, height };
        if (canShare)
            this.shared.set(loaded, subtree);
        return subtree;
    }
    /** A downloaded file is not the user's to correct, so its syntax errors are only notes. */
    report({ loaded, installed }) {
        for (const note of loaded.notes)
            this.notes.add(note);
        for (const problem of loaded.problems) {
            if (installed)
                this.notes.add((0,source_files/* notCheckedNote */.Pu)(problem.at.range.source.path, 'it does not parse'));
            else
                this.problems.add(problem);
        }
    }
    /** The called module, or the reason why it cannot be read. */
    child(caller, call, names) {
        const tooDeep = `modules are nested more than ${MAX_MODULE_DEPTH} deep`;
        if (names.length > MAX_MODULE_DEPTH)
            return tooDeep;
        const path = localPath(caller.loaded.real, call);
        const place = path === undefined ? this.remote(caller, call, names.join('.')) : this.local(caller, call, path);
        if (typeof place === 'string')
            return place;
        if (place.loaded.module.files.length === 0)
            return 'its directory holds no configuration';
        if (this.callers.has(place.loaded))
            return 'it calls itself';
        const subtree = this.subtree(place, names);
        return names.length + subtree.height > MAX_MODULE_DEPTH ? tooDeep : subtree;
    }
    local(caller, call, path) {
        if (caller.installed)
            return this.downloaded(path);
        const real = this.modules.localTarget(caller.loaded, call);
        if (real !== undefined)
            return { loaded: this.modules.load(real), installed: false };
        const isMissing = this.modules.checkout.topOf(path) !== undefined && (0,config_paths/* realPath */.Ye)(path) === undefined;
        return isMissing ? 'its directory does not exist' : 'its directory is outside the repository';
    }
    remote({ loaded }, call, key) {
        const installation = this.manifest.get(key);
        if (!installation || this.downloads === undefined) {
            return call.source === undefined ? 'its `source` is not a constant' : 'it is remote, and is not installed';
        }
        const versions = (0,constants/* constantString */._w)(call.block.attributes.get('version'), loaded.module.locals);
        if (!this.isFresh && !isCurrent(installation, call.source, versions))
            return 'the installed copy is out of date';
        return this.downloaded((0,external_node_path_.join)(this.downloads, installation.path));
    }
    downloaded(path) {
        const { downloads, modules } = this;
        const real = (0,config_paths/* realPath */.Ye)(path);
        if (downloads === undefined || real === undefined)
            return 'its installed copy is missing';
        if (!(0,config_paths/* isInside */.FK)(downloads, real) && !modules.checkout.topOf(real))
            return 'its directory is outside the repository';
        const directory = external_node_path_.posix.join(this.root.module.directory, INSTALLED_MODULES, (0,config_paths/* relativePath */.iZ)(downloads, path));
        return { loaded: modules.load(real, directory, downloads), installed: true };
    }
}

;// CONCATENATED MODULE: ./lib/config/file-reader.js





const MAX_LISTED_ENTRIES = 50_000;
/** Git's own directory holds the credentials of the checkout. */
const GIT_DIRECTORY = /[\\/]\.git(?:[\\/]|$)/i;
class CheckoutReader {
    checkout;
    root;
    downloads;
    contents = new Map();
    listings = new Map();
    /** `downloads` is the real directory that stands for the root's `.terraform/modules`. */
    constructor(checkout, root, downloads) {
        this.checkout = checkout;
        this.root = root;
        this.downloads = downloads;
    }
    kind(path) {
        const absolute = this.locate(path);
        const real = absolute && (0,config_paths/* realPath */.Ye)(absolute);
        if (!real)
            return absolute !== undefined && this.allows(nearestExisting(absolute)) ? 'missing' : 'outside';
        const stats = this.allows(real) ? (0,config_paths/* statOf */._N)(real) : undefined;
        if (stats?.isFile())
            return 'file';
        return stats?.isDirectory() ? 'directory' : 'outside';
    }
    read(path) {
        if (!this.contents.has(path))
            this.contents.set(path, this.readFromDisk(path));
        return this.contents.get(path);
    }
    readFromDisk(path) {
        const real = this.allowedReal(path);
        const stats = real === undefined ? undefined : (0,config_paths/* statOf */._N)(real);
        return real && stats?.isFile() && stats.size <= limits/* MAX_FILE_BYTES */.gZ ? (0,config_paths/* attempt */.CD)(() => (0,external_node_fs_.readFileSync)(real)) : undefined;
    }
    list(directory) {
        if (!this.listings.has(directory))
            this.listings.set(directory, this.listFromDisk(directory));
        return this.listings.get(directory);
    }
    listFromDisk(directory) {
        const real = this.allowedReal(directory);
        if (real === undefined)
            return this.kind(directory) === 'missing' ? [] : undefined;
        return this.filesBelow(real);
    }
    /** Undefined unless the list is certain to be whole. */
    filesBelow(top) {
        const files = [];
        const directories = [top];
        for (const directory of directories) {
            const entries = (0,config_paths/* entriesOf */.Mc)(directory);
            if (!entries || files.length + directories.length + entries.length > MAX_LISTED_ENTRIES)
                return undefined;
            for (const entry of entries) {
                if (entry.name === '.git')
                    continue;
                const path = (0,external_node_path_.join)(directory, entry.name);
                const kind = entry.isSymbolicLink() ? this.kindOfLink(path) : entry;
                if (!kind)
                    return undefined;
                if (kind.isDirectory())
                    directories.push(path);
                else if (kind.isFile())
                    files.push((0,config_paths/* relativePath */.iZ)(top, path));
            }
        }
        return files.sort();
    }
    /** Undefined for a link that is broken, leads outside, or loops back to a directory above it. */
    kindOfLink(path) {
        const real = (0,config_paths/* realPath */.Ye)(path);
        return real !== undefined && this.allows(real) && !(0,config_paths/* isInside */.FK)(real, path) ? (0,config_paths/* statOf */._N)(real) : undefined;
    }
    allowedReal(path) {
        const absolute = this.locate(path);
        const real = absolute && (0,config_paths/* realPath */.Ye)(absolute);
        return real && this.allows(real) ? real : undefined;
    }
    locate(path) {
        // tofu reads `~` as the home directory.
        if (path.startsWith('~'))
            return undefined;
        const absolute = (0,external_node_path_.resolve)(this.root, path);
        const installed = (0,external_node_path_.join)(this.root, INSTALLED_MODULES);
        return this.downloads && (0,config_paths/* isInside */.FK)(installed, absolute)
            ? (0,external_node_path_.join)(this.downloads, (0,external_node_path_.relative)(installed, absolute))
            : absolute;
    }
    allows(real) {
        const top = this.downloads && (0,config_paths/* isInside */.FK)(this.downloads, real) ? this.downloads : this.checkout.topOf(real);
        return top !== undefined && !GIT_DIRECTORY.test(real.slice(top.length));
    }
}
function nearestExisting(path) {
    for (let at = path;; at = (0,external_node_path_.dirname)(at)) {
        const real = (0,config_paths/* realPath */.Ye)(at);
        if (real !== undefined || (0,external_node_path_.dirname)(at) === at)
            return real ?? at;
    }
}

;// CONCATENATED MODULE: ./lib/providers/schema-format.js
/** How a type's line starts in its provider's file. The rest of the line is its `EncodedBlock` as JSON. */
function linePrefix(mode, type) {
    return `${mode} ${type} `;
}
/** Decodes one line only, so that a provider with thousands of types costs no more than those in use. */
function findSchema(file, mode, type) {
    const prefix = `\n${linePrefix(mode, type)}`;
    const start = file.indexOf(prefix);
    if (start === -1)
        return undefined;
    return decodeBlock(JSON.parse(file.slice(start + prefix.length, file.indexOf('\n', start + 1))));
}
function decodeBlock(body) {
    const attributes = new Map();
    const blocks = new Map();
    for (const [name, member] of Object.entries(body ?? {})) {
        if (typeof member === 'string')
            attributes.set(name, decodeAttribute(member, 'string'));
        else if (Array.isArray(member))
            attributes.set(name, decodeAttribute(...member));
        else
            blocks.set(name, { nesting: member.nesting, schema: decodeBlock(member.body) });
    }
    return { truncated: body === undefined, attributes, blocks };
}
function decodeAttribute(flags, type) {
    return {
        type: decodeType(type),
        required: flags.includes('r'),
        optional: flags.includes('o'),
        computed: flags.includes('c'),
        sensitive: flags.includes('s'),
    };
}
function decodeType(type) {
    if (typeof type === 'string')
        return { kind: type };
    if (type[0] === 'tuple')
        return { kind: 'tuple', elements: type[1].map(decodeType) };
    if (type[0] !== 'object')
        return { kind: type[0], element: decodeType(type[1]) };
    const attributes = Object.entries(type[1]).map(([name, inner]) => [name, decodeType(inner)]);
    return { kind: 'object', attributes: new Map(attributes) };
}

// EXTERNAL MODULE: ./lib/config/assets.js
var assets = __nccwpck_require__(3853);
;// CONCATENATED MODULE: ./lib/config/schemas.js



/** Another namespace or registry may publish anything under the same name, so only these get our facts. */
const KNOWN_SOURCE = /^(?:(?:registry\.(?:terraform\.io|opentofu\.org)\/)?(?:hashicorp|opentofu)|terraform\.io\/builtin)\/([a-z]+|google-beta)$/;
const files = new Map();
const decoded = new Map();
function fileOf(provider) {
    const name = KNOWN_SOURCE.exec(provider.toLowerCase())?.[1]?.replace('-beta', '');
    if (name === undefined)
        return '';
    let text = files.get(name);
    if (text === undefined) {
        const path = (0,assets/* assetPath */.Q)('schemas', `${name}.txt`);
        text = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'latin1') : '';
        files.set(name, text);
    }
    return text;
}
/** The schemas that ship with the product. A provider's file is read when one of its types is first asked for. */
function bundledSchemas() {
    return {
        find(provider, mode, type) {
            const key = `${provider} ${mode} ${type}`;
            if (!decoded.has(key))
                decoded.set(key, findSchema(fileOf(provider), mode, type));
            return decoded.get(key);
        },
    };
}

// EXTERNAL MODULE: ./lib/language/parse-file.js + 3 modules
var parse_file = __nccwpck_require__(5958);
;// CONCATENATED MODULE: ./lib/config/variables.js







const ENV_PREFIX = 'TF_VAR_';
/** How far below a root var files are looked for, as in `env/prod/terraform.tfvars`. */
const VAR_FILE_DEPTH = 2;
/** The root's variable values in tofu's order, and the files that they were read from. */
function loadAssignments(checkout, root, { vars = [], varFiles = [], env = {} }) {
    const automatic = (0,file_names/* automaticVarFiles */.uI)((0,config_paths/* fileNamesIn */.Cx)(root)).map((name) => (0,external_node_path_.join)(root, name));
    const files = [
        ...automatic.map((path) => (0,source_files/* loadFile */.ZN)(checkout.relative(path), checkout.inside(path))),
        ...varFiles.map((path) => loadNamedFile(checkout, path)),
    ];
    const fromEnv = Object.entries(env).flatMap(([name, value]) => name.startsWith(ENV_PREFIX) && value !== undefined ? [{ name: name.slice(ENV_PREFIX.length), value }] : []);
    const fromFiles = files.flatMap(({ body }) => (body ? (0,parse_file/* assignmentsIn */.s)(body) : []));
    return { assignments: [...fromEnv, ...fromFiles, ...vars.map(parseVar)], files };
}
function loadNamedFile(checkout, path) {
    const absolute = checkout.absolute(path);
    const real = (0,config_paths/* realPath */.Ye)(absolute);
    if (real === undefined)
        throw new user_error/* UserError */.y(`the var file \`${path}\` does not exist`);
    if (checkout.topOf(absolute))
        return (0,source_files/* loadFile */.ZN)(checkout.relative(absolute), checkout.inside(absolute));
    // A file from outside the repository is likely to hold secrets, so a finding must not quote it.
    const file = (0,source_files/* loadFile */.ZN)(checkout.relative(absolute), real);
    const range = file.problem?.at.range;
    if (!range)
        return file;
    throw new user_error/* UserError */.y(`the var file \`${path}\` has a syntax error on line ${(0,model_range/* positionAt */.Mw)(range.source, range.start).line}`);
}
function parseVar(text) {
    const equals = text.indexOf('=');
    if (equals < 1)
        throw new user_error/* UserError */.y('a variable must be given as NAME=VALUE');
    return { name: text.slice(0, equals), value: text.slice(equals + 1) };
}
/** Whether values that tofu does not load by itself lie beside a root: var files, or Terragrunt's inputs. */
function hasOtherInputs(root) {
    const names = (0,config_paths/* fileNamesIn */.Cx)(root);
    const automatic = (0,file_names/* automaticVarFiles */.uI)(names);
    return (names.some((name) => name === 'terragrunt.hcl' || ((0,file_names/* isVarFile */.EV)(name) && !automatic.includes(name))) ||
        hasVarFilesBelow(root, VAR_FILE_DEPTH));
}
function hasVarFilesBelow(directory, depth) {
    if (depth === 0)
        return false;
    return ((0,config_paths/* entriesOf */.Mc)(directory) ?? []).some((entry) => {
        if (!entry.isDirectory() || entry.name.startsWith('.'))
            return false;
        const path = (0,external_node_path_.join)(directory, entry.name);
        const names = (0,config_paths/* fileNamesIn */.Cx)(path);
        return !names.some(file_names/* isConfigurationFile */.lJ) && (names.some(file_names/* isVarFile */.EV) || hasVarFilesBelow(path, depth - 1));
    });
}

;// CONCATENATED MODULE: ./lib/config/repository.js











const STATE_PATHS = ['terraform.tfstate', 'terraform.tfstate.d'];
/** The configuration on disk. All paths in and out are relative to the working directory, and each file is parsed once. */
class Repository {
    checkout;
    modules;
    constructor(cwd, { top, product = 'tofu' } = {}) {
        this.checkout = new Checkout(cwd, top);
        this.modules = new ModuleCache(this.checkout, product);
    }
    /** Absolute, without links. */
    get top() {
        return this.checkout.top;
    }
    /** Differs from `top` only for a root that the user named in another repository. */
    topOf(directory) {
        return this.checkout.topOf(this.rootModule(directory).real) ?? this.top;
    }
    findRoots(paths, { exclude } = {}) {
        return findRoots(this.modules, paths, exclude);
    }
    tree(directory, { installedModules } = {}) {
        return new TreeLoader(this.modules, this.rootModule(directory), installedModules).load();
    }
    loadRoot(directory, options = {}) {
        const loaded = this.rootModule(directory);
        const { real } = loaded;
        const loader = new TreeLoader(this.modules, loaded, options.installedModules);
        const tree = loader.load();
        const { assignments, files } = loadAssignments(this.checkout, real, options);
        const root = {
            tree,
            assignments,
            workspace: options.workspace,
            files: new CheckoutReader(this.checkout, real, loader.downloads),
            schemas: bundledSchemas(),
            hasState: loaded.module.backend !== undefined || STATE_PATHS.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(real, name))),
            hasUnusedVarFiles: files.some(({ body }) => !body) || (!options.varFiles?.length && hasOtherInputs(real)),
        };
        return {
            root,
            problems: [...loader.problems, ...files.flatMap(({ problem }) => problem ?? [])],
            notes: [...loader.notes, ...files.flatMap(({ note }) => note ?? [])],
        };
    }
    /** Whether any of these added, changed or deleted files is one that the root's plan may depend on. */
    isAffected(directory, changedFiles, varFiles = []) {
        const { real } = this.rootModule(directory);
        return isAffected(this.modules, real, this.absolute(changedFiles), this.absolute(varFiles));
    }
    /** A quick test that parses nothing. If it is false, so is `isAffected` for every root. */
    mayAffectRoots(changedFiles, varFiles = []) {
        return mayAffectRoots(this.modules, this.absolute(changedFiles), this.absolute(varFiles));
    }
    absolute(paths) {
        return paths.map((path) => this.checkout.absolute(path));
    }
    rootModule(directory) {
        const absolute = this.checkout.absolute(directory);
        this.checkout.admit(absolute);
        const real = this.checkout.inside(absolute);
        if (real === undefined)
            throw new user_error/* UserError */.y(`\`${directory}\` is not a directory of the repository`);
        return this.modules.load(real);
    }
}


/***/ }),

/***/ 1459:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ notCheckedNote),
/* harmony export */   ZN: () => (/* binding */ loadFile),
/* harmony export */   pR: () => (/* binding */ syntaxFinding)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3024);
/* harmony import */ var _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6839);
/* harmony import */ var _hcl_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7343);
/* harmony import */ var _hcl_syntax_error_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(675);
/* harmony import */ var _language_file_names_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(8523);
/* harmony import */ var _language_parse_file_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(5958);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(5696);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(6446);









const SAVE_AS_UTF8 = 'save the file as UTF-8';
/** `path` is the name to report, and `real` the file to read: undefined for a link that may not be followed. */
function loadFile(path, real) {
    const blank = { path, text: '' };
    if (real === undefined)
        return refused(blank, 'it is a link that is broken or leaves the repository');
    const stats = (0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .statOf */ ._N)(real);
    if (stats && stats.size > _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ)
        return refused(blank, `it is larger than ${_hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ / 2 ** 20} MiB`);
    const bytes = stats?.isFile() ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(real)) : undefined;
    if (!bytes)
        return refused(blank, 'it cannot be read');
    if (looksLikeUtf16(bytes))
        return unreadable(blank, 'is UTF-16, and tofu reads only UTF-8', SAVE_AS_UTF8);
    const source = { path, text: bytes.toString('utf8') };
    try {
        const body = (0,_language_parse_file_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFile */ .C)(source);
        const line = (0,_language_file_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isJsonFile */ .Hz)(path) || (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? undefined : lineOfStrayByte(source);
        if (line === undefined)
            return { source, body };
        return unreadable(blank, `is not UTF-8 on line ${line}, and tofu reads only UTF-8`, SAVE_AS_UTF8);
    }
    catch (error) {
        if (error instanceof _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .HclLimitError */ .NF) {
            return refused(blank, `${error.message}, on line ${(0,_model_range_js__WEBPACK_IMPORTED_MODULE_6__/* .positionAt */ .Mw)(source, error.range.start).line}`);
        }
        if (!(error instanceof _hcl_syntax_error_js__WEBPACK_IMPORTED_MODULE_4__/* .HclSyntaxError */ .j))
            throw error;
        if (bytes.includes(0))
            return unreadable(blank, 'is a binary file, not text', 'restore its text, or rename it');
        return { source, body: undefined, problem: syntaxFinding(error.range, error.message) };
    }
}
function syntaxFinding(range, message, help) {
    const at = { range, text: '' };
    return {
        rule: 'syntax',
        severity: 'error',
        address: '',
        at,
        message,
        related: [],
        notes: [],
        help,
        evidence: 'source',
    };
}
function notCheckedNote(path, reason) {
    return `\`${path}\` was not checked: ${reason}`;
}
function refused(source, reason) {
    return { source, body: undefined, note: notCheckedNote(source.path, reason) };
}
/** The finding has no text to show, as the file's bytes would garble a terminal. */
function unreadable(blank, cause, help) {
    const problem = syntaxFinding({ source: blank, start: 0, end: 0 }, `\`${blank.path}\` ${cause}`, help);
    return { source: blank, body: undefined, problem };
}
/** tofu allows any byte in a comment, and only there. Decoding has left a replacement character for each. */
function lineOfStrayByte(source) {
    let from = 0;
    for (const { start, end } of [...(0,_hcl_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWithComments */ .eD)(source).comments, { start: Infinity, end: Infinity }]) {
        const stray = source.text.slice(from, start).indexOf('\uFFFD');
        if (stray >= 0)
            return (0,_model_range_js__WEBPACK_IMPORTED_MODULE_6__/* .positionAt */ .Mw)(source, from + stray).line;
        from = end;
    }
    return undefined;
}
/** By its byte order mark, or by the zero in every other byte of ASCII text. */
function looksLikeUtf16(bytes) {
    const start = bytes.toString('latin1', 0, 8).replaceAll('\0', '\u0100');
    return /^(?:\xff\xfe|\xfe\xff|(?:[\s!-~]\u0100){4}|(?:\u0100[\s!-~]){4})/.test(start);
}


/***/ }),

/***/ 2283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ GREATER),
/* harmony export */   Hv: () => (/* binding */ OPEN_BRACE),
/* harmony export */   IQ: () => (/* binding */ PERCENT),
/* harmony export */   KE: () => (/* binding */ COMMA),
/* harmony export */   Kp: () => (/* binding */ END),
/* harmony export */   L5: () => (/* binding */ PIPE),
/* harmony export */   LF: () => (/* binding */ QUESTION),
/* harmony export */   LI: () => (/* binding */ identifierEnd),
/* harmony export */   N5: () => (/* binding */ MINUS),
/* harmony export */   Nl: () => (/* binding */ BANG),
/* harmony export */   R4: () => (/* binding */ LAST_ASCII),
/* harmony export */   UT: () => (/* binding */ EQUALS),
/* harmony export */   UW: () => (/* binding */ OPEN_PAREN),
/* harmony export */   Vw: () => (/* binding */ STAR),
/* harmony export */   WL: () => (/* binding */ OPEN_BRACKET),
/* harmony export */   ae: () => (/* binding */ LESS),
/* harmony export */   b9: () => (/* binding */ PLUS),
/* harmony export */   bh: () => (/* binding */ BOM),
/* harmony export */   du: () => (/* binding */ TILDE),
/* harmony export */   e0: () => (/* binding */ AMPERSAND),
/* harmony export */   hr: () => (/* binding */ DOLLAR),
/* harmony export */   jA: () => (/* binding */ QUOTE),
/* harmony export */   kR: () => (/* binding */ LINE_FEED),
/* harmony export */   o: () => (/* binding */ SLASH),
/* harmony export */   oH: () => (/* binding */ COLON),
/* harmony export */   r_: () => (/* binding */ BACKSLASH),
/* harmony export */   rc: () => (/* binding */ CLOSE_BRACE),
/* harmony export */   t6: () => (/* binding */ SPACE),
/* harmony export */   v9: () => (/* binding */ HASH),
/* harmony export */   wn: () => (/* binding */ TAB),
/* harmony export */   wt: () => (/* binding */ CLOSE_BRACKET),
/* harmony export */   y0: () => (/* binding */ DOT),
/* harmony export */   yp: () => (/* binding */ isDigit),
/* harmony export */   yu: () => (/* binding */ CLOSE_PAREN),
/* harmony export */   zg: () => (/* binding */ RETURN)
/* harmony export */ });
/** What the scanner reads past the end of the text. */
const END = -1;
const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const BANG = 33;
const QUOTE = 34;
const HASH = 35;
const DOLLAR = 36;
const PERCENT = 37;
const AMPERSAND = 38;
const OPEN_PAREN = 40;
const CLOSE_PAREN = 41;
const STAR = 42;
const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const DOT = 46;
const SLASH = 47;
const COLON = 58;
const LESS = 60;
const EQUALS = 61;
const GREATER = 62;
const QUESTION = 63;
const OPEN_BRACKET = 91;
const BACKSLASH = 92;
const CLOSE_BRACKET = 93;
const OPEN_BRACE = 123;
const PIPE = 124;
const CLOSE_BRACE = 125;
const TILDE = 126;
const LAST_ASCII = 127;
const BOM = 0xfeff;
const UNDERSCORE = 95;
const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
function isDigit(code) {
    return code >= 48 && code <= 57;
}
function isAsciiLetter(code) {
    return (code >= 97 && code <= 122) || code === UNDERSCORE || (code >= 65 && code <= 90);
}
/** Where the identifier that starts at `start` ends; `start` if there is none. */
function identifierEnd(text, start) {
    for (let at = start; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (isAsciiLetter(code) || (at > start && (code === MINUS || isDigit(code))))
            continue;
        if (code <= LAST_ASCII)
            return at;
        IDENTIFIER.lastIndex = start;
        return IDENTIFIER.test(text) ? IDENTIFIER.lastIndex : start;
    }
    return text.length;
}


/***/ }),

/***/ 2053:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ip: () => (/* binding */ withTemplates),
/* harmony export */   qZ: () => (/* binding */ unquoted),
/* harmony export */   vf: () => (/* binding */ JSON_COMMENT)
/* harmony export */ });
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5696);
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2283);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6839);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7343);
/* harmony import */ var _syntax_error_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(675);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5578);






const TEMPLATE_MARKER = /[$%]\{/;
/** The key whose value is a comment in the JSON syntax. */
const JSON_COMMENT = '//';
/** Reads the strings of a JSON value as templates, keys too. */
function withTemplates(json) {
    if (json.kind === 'tuple')
        return { ...json, items: json.items.map(withTemplates) };
    if (json.kind === 'object') {
        const items = json.items.map((item) => item.key.kind === 'literal' && item.key.value === JSON_COMMENT
            ? item
            : { key: withTemplates(item.key), value: withTemplates(item.value) });
        return { ...json, items };
    }
    if (json.kind !== 'literal' || typeof json.value !== 'string' || !TEMPLATE_MARKER.test(json.value))
        return json;
    return { ...parseInside(json, _parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTemplate */ .QC), start: json.start, end: json.end };
}
/**
 * Reads strings as the code that they spell, as JSON and Terraform 0.11 write references and types:
 * `["aws_vpc.main"]` becomes `[aws_vpc.main]`. A string that is not code stays as it is.
 */
function unquoted(expression) {
    if (expression.kind === 'tuple')
        return { ...expression, items: expression.items.map(unquoted) };
    if (expression.kind === 'object') {
        const items = expression.items.map(({ key, value }) => ({ key: unquoted(key), value: unquoted(value) }));
        return { ...expression, items };
    }
    if (!(0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(expression).startsWith('"'))
        return expression;
    if (expression.kind === 'group')
        return expression.inner;
    if (expression.kind !== 'literal')
        return expression;
    try {
        return parseInside(expression, _parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseExpression */ .YK);
    }
    catch (error) {
        if (error instanceof _syntax_error_js__WEBPACK_IMPORTED_MODULE_3__/* .HclSyntaxError */ .j)
            return expression;
        throw error;
    }
}
/** Parses a string's value, and moves every range to where that code stands in the file. */
function parseInside(string, parse) {
    const { source } = string;
    const text = String(string.value);
    const offsetOf = offsetsInFile(string, text);
    const inFile = ({ start, end }) => ({ source, start: offsetOf(start), end: offsetOf(end) });
    try {
        const expression = parse({ path: source.path, text });
        (0,_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .walk */ .GG)(expression, (node) => {
            Object.assign(node, inFile(node));
            if (node.kind === 'traversal')
                for (const step of node.steps)
                    Object.assign(step, inFile(step));
        });
        return expression;
    }
    catch (error) {
        if (error instanceof _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .HclLimitError */ .NF)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .HclLimitError */ .NF(string);
        if (!(error instanceof _syntax_error_js__WEBPACK_IMPORTED_MODULE_3__/* .HclSyntaxError */ .j))
            throw error;
        throw new _syntax_error_js__WEBPACK_IMPORTED_MODULE_3__/* .HclSyntaxError */ .j(inFile(error.range), error.message.replace('the file ends', 'the string ends'));
    }
}
function offsetsInFile(string, value) {
    const first = string.start + 1;
    const last = string.end - 1;
    if (last - first === value.length)
        return (offset) => first + offset;
    const { text } = string.source;
    const offsets = [];
    for (let at = first; at < last;) {
        offsets.push(at);
        if (text.charCodeAt(at) !== _characters_js__WEBPACK_IMPORTED_MODULE_5__/* .BACKSLASH */ .r_)
            at++;
        else
            at += text[at + 1] === 'u' ? '\\u0000'.length : 2;
    }
    return (offset) => offsets[offset] ?? last;
}


/***/ }),

/***/ 6839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   NF: () => (/* binding */ HclLimitError),
/* harmony export */   dP: () => (/* binding */ withinDepth),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH)
/* harmony export */ });
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5578);

const MAX_FILE_BYTES = 16 * 1024 * 1024;
/** Of nested blocks, and of an expression's tree, where each operator of a chain is a level. Walkers may recurse. */
const MAX_DEPTH = 400;
/** The code may be valid, but is not read. */
class HclLimitError extends Error {
    range;
    constructor(range) {
        super(`it nests blocks, brackets or operators more than ${MAX_DEPTH} deep`);
        this.range = range;
    }
}
/** The scanner bounds the parser's recursion, but a chain of operators makes a deep tree without any. */
function withinDepth(expression) {
    if (isDeeperThan(expression, MAX_DEPTH))
        throw new HclLimitError(expression);
    return expression;
}
function isDeeperThan(expression, levels) {
    // Each level takes at least one character, which spares us the walk over nearly all code.
    if (expression.end - expression.start <= levels)
        return false;
    return levels === 0 || (0,_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(expression).some((child) => isDeeperThan(child, levels - 1));
}


/***/ }),

/***/ 6454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ literal)
/* harmony export */ });
/** Every literal is made here, so that all have one shape for the engine. */
function literal(source, start, end, value) {
    return { kind: 'literal', source, start, end, value };
}


/***/ }),

/***/ 7343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  OG: () => (/* binding */ parseBody),
  YK: () => (/* binding */ parseExpression),
  QC: () => (/* binding */ parseTemplate),
  eD: () => (/* binding */ parseWithComments)
});

// EXTERNAL MODULE: ./lib/hcl/characters.js
var characters = __nccwpck_require__(2283);
// EXTERNAL MODULE: ./lib/hcl/nodes.js
var nodes = __nccwpck_require__(6454);
;// CONCATENATED MODULE: ./lib/hcl/collections.js



function readTuple(scanner) {
    const start = scanner.at;
    const outer = scanner.open(false);
    if (scanner.takeKeyword('for'))
        return readFor(scanner, start, characters/* CLOSE_BRACKET */.wt, outer);
    const items = [];
    while (scanner.peek() !== characters/* CLOSE_BRACKET */.wt) {
        items.push(readExpression(scanner));
        if (!scanner.take(characters/* COMMA */.KE))
            break;
    }
    scanner.close(characters/* CLOSE_BRACKET */.wt, outer, '`,` or `]`');
    return { kind: 'tuple', source: scanner.source, start, end: scanner.at, items };
}
function readObject(scanner) {
    const start = scanner.at;
    const outer = scanner.open(false);
    if (scanner.takeKeyword('for'))
        return readFor(scanner, start, characters/* CLOSE_BRACE */.rc, outer);
    scanner.seesNewlines = true;
    const items = [];
    while (scanner.peekPastNewlines() !== characters/* CLOSE_BRACE */.rc) {
        const key = readKey(scanner);
        if (!scanner.take(characters/* EQUALS */.UT))
            scanner.expect(characters/* COLON */.oH, '`=` after the key');
        items.push({ key, value: readExpression(scanner) });
        if (!scanner.take(characters/* LINE_FEED */.kR) && !scanner.take(characters/* COMMA */.KE))
            break;
    }
    scanner.close(characters/* CLOSE_BRACE */.rc, outer, 'a new line, `,` or `}`');
    return { kind: 'object', source: scanner.source, start, end: scanner.at, items };
}
/** A bare word is the key itself, even `true` and `null`. */
function readKey(scanner) {
    const key = readExpression(scanner);
    const { source, start, end } = key;
    if (key.kind === 'name')
        return (0,nodes/* literal */.e)(source, start, end, key.name);
    const isKeyword = key.kind === 'literal' && (0,characters/* identifierEnd */.LI)(scanner.text, start) === end;
    return isKeyword ? (0,nodes/* literal */.e)(source, start, end, String(key.value)) : key;
}
/** The `k, v in collection` after `for`. */
function readLoopHead(scanner) {
    const first = scanner.identifier('a name after `for`');
    const second = scanner.take(characters/* COMMA */.KE) ? scanner.identifier('a second name after `for`') : undefined;
    if (!scanner.takeKeyword('in'))
        scanner.unexpected('`in`');
    const collection = readExpression(scanner);
    return { keyName: second === undefined ? undefined : first, valueName: second ?? first, collection };
}
function readFor(scanner, start, bracket, outer) {
    const { keyName, valueName, collection } = readLoopHead(scanner);
    scanner.expect(characters/* COLON */.oH, '`:` after the collection');
    const buildsObject = bracket === characters/* CLOSE_BRACE */.rc;
    const key = buildsObject ? readExpression(scanner) : undefined;
    if (buildsObject && !scanner.takeText('=>'))
        scanner.unexpected('`=>` after the key');
    const value = readExpression(scanner);
    const groups = buildsObject && scanner.takeText('...');
    const condition = scanner.takeKeyword('if') ? readExpression(scanner) : undefined;
    scanner.close(bracket, outer, buildsObject ? '`}`' : '`]`');
    const { source, at: end } = scanner;
    return { kind: 'for', source, start, end, keyName, valueName, collection, key, value, groups, condition };
}

;// CONCATENATED MODULE: ./lib/hcl/template-pieces.js



const SPACE = /\p{White_Space}/u;
function startsSequence(scanner, at) {
    const code = scanner.codeAt(at);
    return (code === characters/* DOLLAR */.hr || code === characters/* PERCENT */.IQ) && scanner.codeAt(at + 1) === characters/* OPEN_BRACE */.Hv;
}
/** `$${` or `%%{` */
function startsEscapedSequence(scanner, at) {
    return scanner.codeAt(at) === scanner.codeAt(at + 1) && startsSequence(scanner, at + 1);
}
function readSequence(scanner) {
    const start = scanner.at++;
    const outer = scanner.open(false);
    const stripsBefore = scanner.codeAt(scanner.at) === characters/* TILDE */.du;
    if (stripsBefore)
        scanner.at++;
    const content = scanner.codeAt(start) === characters/* DOLLAR */.hr ? { kind: 'value', expression: readExpression(scanner) } : readDirective(scanner);
    const stripsAfter = scanner.peek() === characters/* TILDE */.du && scanner.codeAt(scanner.at + 1) === characters/* CLOSE_BRACE */.rc;
    if (stripsAfter)
        scanner.at++;
    scanner.close(characters/* CLOSE_BRACE */.rc, outer, '`}`');
    return { kind: 'sequence', start, end: scanner.at, content, stripsBefore, stripsAfter };
}
function readDirective(scanner) {
    if (scanner.takeKeyword('if'))
        return { kind: 'if', expression: readExpression(scanner) };
    if (scanner.takeKeyword('for'))
        return { kind: 'for', head: readLoopHead(scanner) };
    for (const kind of ['else', 'endif', 'endfor'])
        if (scanner.takeKeyword(kind))
            return { kind };
    return scanner.unexpected('`if`, `else`, `endif`, `for` or `endfor`');
}
/** Applies the `~` markers. */
function stripSpace(pieces) {
    pieces.forEach((piece, index) => {
        if (piece.kind !== 'sequence')
            return;
        const before = piece.stripsBefore ? pieces[index - 1] : undefined;
        if (before?.kind === 'text')
            before.text = withoutTrailingSpace(before.text);
        const after = piece.stripsAfter ? pieces[index + 1] : undefined;
        if (after?.kind === 'text')
            after.text = after.text.slice(indentOf(after.text));
    });
}
/** For `<<-`. Blank lines neither count nor change, and a line that starts with a sequence has no indent. */
function removeIndent(pieces) {
    const indented = [];
    let smallest = Infinity;
    let startsLine = true;
    for (const piece of pieces) {
        const text = piece.kind === 'text' ? piece.text : '';
        const endsLine = text.endsWith('\n');
        const indent = startsLine ? indentOf(text) : 0;
        if (startsLine && !(endsLine && indent === text.length)) {
            smallest = Math.min(smallest, indent);
            if (piece.kind === 'text')
                indented.push(piece);
        }
        startsLine = endsLine;
    }
    for (const piece of indented)
        piece.text = piece.text.slice(smallest);
}
function indentOf(text) {
    return /^\p{White_Space}*/u.exec(text)?.[0].length ?? 0;
}
function withoutTrailingSpace(text) {
    let end = text.length;
    while (end > 0 && SPACE.test(text.charAt(end - 1)))
        end--;
    return text.slice(0, end);
}

;// CONCATENATED MODULE: ./lib/hcl/template-tree.js

/** Nests a template's flat pieces by their directives. */
function buildTemplate(scanner, pieces, start, end) {
    const { source } = scanner;
    const [first] = pieces;
    if (pieces.length === 1 && first?.kind === 'sequence' && first.content.kind === 'value') {
        return { kind: 'group', source, start, end, inner: first.content.expression };
    }
    if (pieces.every((piece) => piece.kind === 'text')) {
        return (0,nodes/* literal */.e)(source, start, end, pieces.map((piece) => piece.text).join(''));
    }
    const { parts, closer } = readParts({ scanner, pieces, next: 0 });
    if (closer)
        scanner.fail(`this \`${closer.content.kind}\` closes nothing`, closer.start, closer.end);
    return { kind: 'template', source, start, end, parts };
}
/** Reads through the next `else`, `endif` or `endfor` of this level. */
function readParts(cursor) {
    const parts = [];
    let text;
    for (let piece = cursor.pieces[cursor.next++]; piece; piece = cursor.pieces[cursor.next++]) {
        if (piece.kind === 'text') {
            text ??= { start: piece.start, value: '' };
            text.value += piece.text;
            if (cursor.pieces[cursor.next]?.kind === 'text')
                continue;
            parts.push((0,nodes/* literal */.e)(cursor.scanner.source, text.start, piece.end, text.value));
            text = undefined;
        }
        else if (piece.content.kind === 'value')
            parts.push(piece.content.expression);
        else if (piece.content.kind === 'if')
            parts.push(readIf(cursor, piece, piece.content.expression));
        else if (piece.content.kind === 'for')
            parts.push(template_tree_readFor(cursor, piece, piece.content.head));
        else
            return { parts, closer: piece };
    }
    return { parts, closer: undefined };
}
function readBranch(cursor, opener, ends) {
    const { scanner } = cursor;
    scanner.descend();
    const { parts, closer } = readParts(cursor);
    scanner.ascend();
    if (!closer || !ends.includes(closer.content.kind)) {
        return scanner.fail(`this \`${opener.content.kind}\` has no \`${ends[0]}\``, opener.start, opener.end);
    }
    return { body: { kind: 'template', source: scanner.source, start: opener.end, end: closer.start, parts }, closer };
}
function readIf(cursor, opener, condition) {
    const { source } = cursor.scanner;
    const { body: whenTrue, closer } = readBranch(cursor, opener, ['endif', 'else']);
    const nothing = { kind: 'template', source, start: closer.start, end: closer.start, parts: [] };
    const other = closer.content.kind === 'else' ? readBranch(cursor, closer, ['endif']) : { body: nothing, closer };
    const { end } = other.closer;
    return { kind: 'conditional', source, start: opener.start, end, condition, whenTrue, whenFalse: other.body };
}
function template_tree_readFor(cursor, opener, head) {
    const { body: value, closer } = readBranch(cursor, opener, ['endfor']);
    const range = cursor.scanner.range(opener.start, closer.end);
    const loop = {
        kind: 'for',
        ...range,
        ...head,
        key: undefined,
        value,
        groups: false,
        condition: undefined,
    };
    return { kind: 'template-for', ...range, loop };
}

;// CONCATENATED MODULE: ./lib/hcl/template.js




const ESCAPES = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const UNICODE_ESCAPE = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8})/y;
function readQuoted(scanner) {
    const start = scanner.at++;
    const first = readQuotedText(scanner, start);
    if (scanner.codeAt(scanner.at) === characters/* QUOTE */.jA)
        return (0,nodes/* literal */.e)(scanner.source, start, ++scanner.at, first);
    const pieces = first ? [{ kind: 'text', start: start + 1, end: scanner.at, text: first }] : [];
    while (scanner.codeAt(scanner.at) !== characters/* QUOTE */.jA) {
        pieces.push(readSequence(scanner));
        const textStart = scanner.at;
        const text = readQuotedText(scanner, start);
        if (text)
            pieces.push({ kind: 'text', start: textStart, end: scanner.at, text });
    }
    stripSpace(pieces);
    return buildTemplate(scanner, pieces, start, ++scanner.at);
}
/** Reads up to the closing quote or the next sequence. */
function readQuotedText(scanner, opening) {
    let decoded = '';
    let copied = scanner.at;
    let isAscii = true;
    for (let at = copied;;) {
        const code = scanner.codeAt(at);
        const isMarker = code === characters/* DOLLAR */.hr || code === characters/* PERCENT */.IQ;
        if (code === characters/* QUOTE */.jA || (isMarker && startsSequence(scanner, at))) {
            scanner.at = at;
            decoded += scanner.text.slice(copied, at);
            // tofu holds every string in normal form C.
            return isAscii ? decoded : decoded.normalize();
        }
        if (code === characters/* BACKSLASH */.r_) {
            scanner.at = at;
            decoded += scanner.text.slice(copied, at) + readEscape(scanner);
            at = copied = scanner.at;
            isAscii = false;
        }
        else if (isMarker && startsEscapedSequence(scanner, at)) {
            decoded += scanner.text.slice(copied, at);
            copied = at + 1;
            at += 3;
        }
        else if (code === characters/* LINE_FEED */.kR || code === characters/* RETURN */.zg || code === characters/* END */.Kp) {
            scanner.fail('this string is not closed on its line', opening, at);
        }
        else {
            if (code > characters/* LAST_ASCII */.R4)
                isAscii = false;
            at++;
        }
    }
}
function readEscape(scanner) {
    const { text, at: start } = scanner;
    const simple = ESCAPES[text.charAt(start + 1)];
    if (simple !== undefined) {
        scanner.at += 2;
        return simple;
    }
    UNICODE_ESCAPE.lastIndex = start;
    if (!UNICODE_ESCAPE.test(text))
        scanner.fail('this is not a valid escape sequence', start, start + 2);
    scanner.at = UNICODE_ESCAPE.lastIndex;
    const code = parseInt(text.slice(start + 2, scanner.at), 16);
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
        scanner.fail('this escape sequence names no character', start, scanner.at);
    }
    return String.fromCodePoint(code);
}
function readHeredoc(scanner) {
    const { text, at: start } = scanner;
    if (!text.startsWith('<<', start))
        scanner.unexpected('an expression');
    const isIndented = text.startsWith('<<-', start);
    const markerStart = start + (isIndented ? 3 : 2);
    const markerEnd = (0,characters/* identifierEnd */.LI)(text, markerStart);
    const marker = text.slice(markerStart, markerEnd);
    scanner.at = markerEnd + (scanner.codeAt(markerEnd) === characters/* RETURN */.zg ? 1 : 0);
    if (!marker || scanner.codeAt(scanner.at++) !== characters/* LINE_FEED */.kR) {
        scanner.fail('a heredoc starts with `<<`, a word and a new line', start, markerEnd);
    }
    const pieces = [];
    let end;
    while ((end = takeClosingMarker(scanner, marker)) === undefined) {
        if (scanner.at >= text.length) {
            scanner.fail(`this heredoc is never closed by \`${marker}\` and a new line`, start, markerEnd);
        }
        readLine(scanner, pieces, false);
    }
    stripSpace(pieces);
    if (isIndented)
        removeIndent(pieces);
    return buildTemplate(scanner, pieces, start, end);
}
/** If this line closes the heredoc, moves to its line break and returns the end of the marker. */
function takeClosingMarker(scanner, marker) {
    const { text, at } = scanner;
    const lineEnd = text.indexOf('\n', at);
    if (lineEnd < 0 || text.slice(at, lineEnd).trim() !== marker)
        return undefined;
    scanner.at = lineEnd;
    return text.indexOf(marker, at) + marker.length;
}
function readBareTemplate(scanner) {
    const start = scanner.at;
    const pieces = [];
    while (scanner.at < scanner.text.length)
        readLine(scanner, pieces, true);
    stripSpace(pieces);
    return buildTemplate(scanner, pieces, start, scanner.at);
}
/** Reads through the next line break that is outside a sequence. */
function readLine(scanner, pieces, allowsReturn) {
    while (scanner.at < scanner.text.length) {
        const piece = startsSequence(scanner, scanner.at) ? readSequence(scanner) : readRawText(scanner, allowsReturn);
        pieces.push(piece);
        if (scanner.codeAt(piece.end - 1) === characters/* LINE_FEED */.kR)
            return;
    }
}
function readRawText(scanner, allowsReturn) {
    const start = scanner.at;
    let text = '';
    let copied = start;
    let at = start;
    while (at < scanner.text.length && !startsSequence(scanner, at)) {
        const code = scanner.codeAt(at);
        if ((code === characters/* DOLLAR */.hr || code === characters/* PERCENT */.IQ) && startsEscapedSequence(scanner, at)) {
            text += scanner.text.slice(copied, at);
            copied = at + 1;
            at += 3;
        }
        else if (code === characters/* RETURN */.zg && !allowsReturn && scanner.codeAt(at + 1) !== characters/* LINE_FEED */.kR) {
            scanner.fail('a carriage return must be followed by a line feed', at, at + 1);
        }
        else {
            at++;
            if (code === characters/* LINE_FEED */.kR)
                break;
        }
    }
    scanner.at = at;
    return { kind: 'text', start, end: at, text: (text + scanner.text.slice(copied, at)).normalize() };
}

;// CONCATENATED MODULE: ./lib/hcl/expression.js




const PRECEDENCE = {
    '||': 1,
    '&&': 2,
    '==': 3,
    '!=': 3,
    '<': 4,
    '<=': 4,
    '>': 4,
    '>=': 4,
    '+': 5,
    '-': 5,
    '*': 6,
    '/': 6,
    '%': 6,
};
/** As loose as HCL's own token, which takes in `1.2.3` and then rejects it. */
const NUMBER = /\d(?:\.*(?:\d|[eE][+-]?\d))*/y;
function readExpression(scanner) {
    scanner.descend();
    let result = readBinary(scanner, 1);
    if (scanner.take(characters/* QUESTION */.LF)) {
        const whenTrue = readExpression(scanner);
        scanner.expect(characters/* COLON */.oH, 'the `:` of the conditional');
        const whenFalse = readExpression(scanner);
        const { source, start } = result;
        result = { kind: 'conditional', source, start, end: whenFalse.end, condition: result, whenTrue, whenFalse };
    }
    scanner.ascend();
    return result;
}
function readBinary(scanner, weakest) {
    let left = readOperand(scanner);
    for (;;) {
        const operator = peekOperator(scanner);
        if (operator === undefined || PRECEDENCE[operator] < weakest)
            return left;
        scanner.at += operator.length;
        scanner.descend();
        const right = readBinary(scanner, PRECEDENCE[operator] + 1);
        scanner.ascend();
        left = { kind: 'binary', source: scanner.source, start: left.start, end: right.end, operator, left, right };
    }
}
function peekOperator(scanner) {
    const code = scanner.peek();
    const next = scanner.codeAt(scanner.at + 1);
    switch (code) {
        case characters/* PIPE */.L5:
            return next === characters/* PIPE */.L5 ? '||' : undefined;
        case characters/* AMPERSAND */.e0:
            return next === characters/* AMPERSAND */.e0 ? '&&' : undefined;
        case characters/* EQUALS */.UT:
            return next === characters/* EQUALS */.UT ? '==' : undefined;
        case characters/* BANG */.Nl:
            return next === characters/* EQUALS */.UT ? '!=' : undefined;
        case characters/* LESS */.ae:
            return next === characters/* EQUALS */.UT ? '<=' : '<';
        case characters/* GREATER */.$b:
            return next === characters/* EQUALS */.UT ? '>=' : '>';
        case characters/* PLUS */.b9:
            return '+';
        case characters/* MINUS */.N5:
            return '-';
        case characters/* STAR */.Vw:
            return '*';
        case characters/* SLASH */.o:
            return '/';
        case characters/* PERCENT */.IQ:
            return '%';
        default:
            return undefined;
    }
}
function readOperand(scanner) {
    const code = scanner.peek();
    if (code !== characters/* BANG */.Nl && code !== characters/* MINUS */.N5)
        return readSteps(scanner, readTerm(scanner, code));
    const start = scanner.at++;
    scanner.descend();
    const operand = readOperand(scanner);
    scanner.ascend();
    const operator = code === characters/* BANG */.Nl ? '!' : '-';
    return { kind: 'unary', source: scanner.source, start, end: operand.end, operator, operand };
}
function readTerm(scanner, code) {
    switch (code) {
        case characters/* QUOTE */.jA:
            return readQuoted(scanner);
        case characters/* OPEN_BRACKET */.WL:
            return readTuple(scanner);
        case characters/* OPEN_BRACE */.Hv:
            return readObject(scanner);
        case characters/* OPEN_PAREN */.UW:
            return readGroup(scanner);
        case characters/* LESS */.ae:
            return readHeredoc(scanner);
        default:
            return (0,characters/* isDigit */.yp)(code) ? readNumber(scanner) : readNamed(scanner);
    }
}
function readGroup(scanner) {
    const start = scanner.at;
    const outer = scanner.open(false);
    const inner = readExpression(scanner);
    scanner.close(characters/* CLOSE_PAREN */.yu, outer, '`)`');
    return { kind: 'group', source: scanner.source, start, end: scanner.at, inner };
}
function readNumber(scanner) {
    const start = scanner.at;
    NUMBER.lastIndex = start;
    NUMBER.test(scanner.text);
    scanner.at = NUMBER.lastIndex;
    const value = Number(scanner.text.slice(start, scanner.at));
    if (Number.isNaN(value))
        scanner.fail('this is not a valid number', start, scanner.at);
    return (0,nodes/* literal */.e)(scanner.source, start, scanner.at, value);
}
function readNamed(scanner) {
    const { source, at: start } = scanner;
    const name = scanner.identifier('an expression');
    const end = scanner.at;
    const next = scanner.peek();
    if (next === characters/* OPEN_PAREN */.UW || (next === characters/* COLON */.oH && scanner.codeAt(scanner.at + 1) === characters/* COLON */.oH)) {
        return readCall(scanner, name, start);
    }
    if (name === 'true' || name === 'false')
        return (0,nodes/* literal */.e)(source, start, end, name === 'true');
    return name === 'null' ? (0,nodes/* literal */.e)(source, start, end, null) : { kind: 'name', source, start, end, name };
}
function readCall(scanner, firstName, start) {
    let name = firstName;
    while (scanner.takeText('::'))
        name += `::${scanner.identifier('the name of a function')}`;
    if (scanner.peek() !== characters/* OPEN_PAREN */.UW)
        scanner.unexpected('`(`');
    const outer = scanner.open(false);
    const args = [];
    let expandsLast = false;
    while (scanner.peek() !== characters/* CLOSE_PAREN */.yu) {
        args.push(readExpression(scanner));
        expandsLast = scanner.takeText('...');
        if (expandsLast || !scanner.take(characters/* COMMA */.KE))
            break;
    }
    scanner.close(characters/* CLOSE_PAREN */.yu, outer, expandsLast ? '`)`' : '`,` or `)`');
    return { kind: 'call', source: scanner.source, start, end: scanner.at, name, args, expandsLast };
}
function readSteps(scanner, target) {
    let steps;
    let { end } = target;
    let inLegacySplat = false;
    for (;;) {
        const code = scanner.peek();
        let step;
        if (code === characters/* OPEN_BRACKET */.WL) {
            step = readBracketStep(scanner);
            inLegacySplat = false;
        }
        else if (code === characters/* DOT */.y0 && scanner.codeAt(scanner.at + 1) !== characters/* DOT */.y0) {
            step = readDotStep(scanner);
            if (step.kind === 'splat') {
                if (inLegacySplat)
                    scanner.fail('`.*` cannot be used inside another `.*`', step.start, step.end);
                inLegacySplat = true;
            }
        }
        else
            break;
        if (steps)
            steps.push(step);
        else
            steps = [step];
        end = step.end;
    }
    return steps ? { kind: 'traversal', source: scanner.source, start: target.start, end, target, steps } : target;
}
function readDotStep(scanner) {
    const { source } = scanner;
    const start = scanner.at++;
    if (scanner.take(characters/* STAR */.Vw))
        return { kind: 'splat', source, start, end: scanner.at, legacy: true };
    if (!(0,characters/* isDigit */.yp)(scanner.peek())) {
        const name = scanner.identifier('the name of an attribute');
        return { kind: 'attribute', source, start, end: scanner.at, name };
    }
    const key = readNumber(scanner);
    if (scanner.text.slice(key.start, key.end).includes('.')) {
        scanner.fail('two dotted indexes in a row read as one fraction', key.start, key.end);
    }
    return { kind: 'index', source, start, end: key.end, key, legacy: true };
}
function readBracketStep(scanner) {
    const { source, at: start } = scanner;
    const outer = scanner.open(scanner.seesNewlines);
    if (scanner.take(characters/* STAR */.Vw)) {
        scanner.close(characters/* CLOSE_BRACKET */.wt, outer, 'the `]` of `[*]`');
        return { kind: 'splat', source, start, end: scanner.at, legacy: false };
    }
    scanner.seesNewlines = false;
    const key = readExpression(scanner);
    scanner.close(characters/* CLOSE_BRACKET */.wt, outer, '`]`');
    return { kind: 'index', source, start, end: scanner.at, key, legacy: false };
}

// EXTERNAL MODULE: ./lib/hcl/limits.js
var limits = __nccwpck_require__(6839);
// EXTERNAL MODULE: ./lib/hcl/scanner.js
var hcl_scanner = __nccwpck_require__(97);
;// CONCATENATED MODULE: ./lib/hcl/parse.js





/** Parses a file in the native syntax. Like the others here, it throws `HclSyntaxError` or `HclLimitError`. */
function parseBody(source) {
    return readFile(new hcl_scanner/* Scanner */.L(source));
}
function parseWithComments(source) {
    const scanner = new hcl_scanner/* Scanner */.L(source);
    scanner.comments = [];
    return { body: readFile(scanner), comments: scanner.comments };
}
function parseExpression(source) {
    const scanner = new hcl_scanner/* Scanner */.L(source);
    scanner.seesNewlines = false;
    const expression = readExpression(scanner);
    if (scanner.peek() !== characters/* END */.Kp)
        scanner.unexpected('the end of the expression');
    return (0,limits/* withinDepth */.dP)(expression);
}
/** Text with `${}` and `%{}` but no backslash escapes: a template file, or the content of a JSON string. */
function parseTemplate(source) {
    return (0,limits/* withinDepth */.dP)(readBareTemplate(new hcl_scanner/* Scanner */.L(source)));
}
function readFile(scanner) {
    const body = { attributes: new Map(), blocks: [] };
    while (scanner.peekPastNewlines() !== characters/* END */.Kp)
        readItem(scanner, body);
    return body;
}
function readItem(scanner, body) {
    const start = scanner.at;
    const name = scanner.identifier('an argument or a block');
    if (scanner.take(characters/* EQUALS */.UT))
        readAttribute(scanner, body, name, start);
    else
        body.blocks.push(readBlock(scanner, name, start));
    if (scanner.peek() !== characters/* END */.Kp)
        scanner.expect(characters/* LINE_FEED */.kR, 'a new line');
}
function readAttribute(scanner, body, name, start) {
    if (body.attributes.has(name))
        scanner.fail(`\`${name}\` is set twice`, start, start + name.length);
    const value = (0,limits/* withinDepth */.dP)(readExpression(scanner));
    body.attributes.set(name, { source: scanner.source, start, end: value.end, name, value });
}
function readBlock(scanner, type, start) {
    const labels = [];
    while (!scanner.take(characters/* OPEN_BRACE */.Hv))
        labels.push(readLabel(scanner, labels.length ? 'a label or `{`' : '`=` or `{`'));
    const header = scanner.range(start, scanner.at);
    const body = { attributes: new Map(), blocks: [] };
    scanner.descend();
    if (scanner.take(characters/* LINE_FEED */.kR)) {
        for (let next = scanner.peekPastNewlines(); next !== characters/* CLOSE_BRACE */.rc; next = scanner.peekPastNewlines()) {
            if (next === characters/* END */.Kp)
                scanner.fail('this block is never closed', start, header.end);
            readItem(scanner, body);
        }
    }
    else if (scanner.peek() !== characters/* CLOSE_BRACE */.rc) {
        const nameStart = scanner.at;
        const name = scanner.identifier('an argument or `}`');
        scanner.expect(characters/* EQUALS */.UT, '`=`, as a block on one line holds one argument');
        readAttribute(scanner, body, name, nameStart);
    }
    scanner.expect(characters/* CLOSE_BRACE */.rc, '`}`, as a block on one line holds one argument');
    scanner.ascend();
    const { attributes, blocks } = body;
    return { source: scanner.source, start, end: scanner.at, type, labels, header, attributes, blocks };
}
function readLabel(scanner, expected) {
    if (scanner.peek() !== characters/* QUOTE */.jA)
        return scanner.identifier(expected);
    const label = readQuoted(scanner);
    if (label.kind !== 'literal')
        scanner.fail('a label cannot hold a template', label.start, label.end);
    return String(label.value);
}


/***/ }),

/***/ 97:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Scanner)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2283);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6839);
/* harmony import */ var _syntax_error_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(675);



/** A place in a file. There is no token list: the parsers look at characters, which is several times faster. */
class Scanner {
    source;
    text;
    at;
    /** False inside brackets, where a line break is only space. */
    seesNewlines = true;
    /** Comments are gathered only if this is set. */
    comments = undefined;
    depth = 0;
    constructor(source) {
        this.source = source;
        this.text = source.text;
        this.at = this.codeAt(0) === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .BOM */ .bh ? 1 : 0;
    }
    codeAt(offset) {
        return offset < this.text.length ? this.text.charCodeAt(offset) : _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .END */ .Kp;
    }
    /** Skips space and comments, and returns the next character without taking it. CRLF reads as a line feed. */
    peek() {
        const { text } = this;
        let { at } = this;
        while (at < text.length) {
            const code = text.charCodeAt(at);
            if (code === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .SPACE */ .t6 || code === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .TAB */ .wn)
                at++;
            else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .LINE_FEED */ .kR && !this.seesNewlines)
                at++;
            else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .RETURN */ .zg && this.codeAt(at + 1) === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .LINE_FEED */ .kR)
                at++;
            else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH */ .v9 || (code === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .SLASH */ .o && this.codeAt(at + 1) === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .SLASH */ .o))
                at = this.skipLineComment(at);
            else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .SLASH */ .o && this.codeAt(at + 1) === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .STAR */ .Vw)
                at = this.skipBlockComment(at);
            else {
                this.at = at;
                return code;
            }
        }
        this.at = at;
        return _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .END */ .Kp;
    }
    peekPastNewlines() {
        const outer = this.seesNewlines;
        this.seesNewlines = false;
        const code = this.peek();
        this.seesNewlines = outer;
        return code;
    }
    take(code) {
        if (this.peek() !== code)
            return false;
        this.at++;
        return true;
    }
    takeText(symbol) {
        if (this.peek() !== symbol.charCodeAt(0) || !this.text.startsWith(symbol, this.at))
            return false;
        this.at += symbol.length;
        return true;
    }
    takeKeyword(word) {
        return (this.peek() === word.charCodeAt(0) &&
            (0,_characters_js__WEBPACK_IMPORTED_MODULE_2__/* .identifierEnd */ .LI)(this.text, this.at) === this.at + word.length &&
            this.takeText(word));
    }
    expect(code, expected) {
        if (!this.take(code))
            this.unexpected(expected);
    }
    identifier(expected) {
        this.peek();
        const start = this.at;
        this.at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_2__/* .identifierEnd */ .LI)(this.text, start);
        if (this.at === start)
            this.unexpected(expected);
        return this.text.slice(start, this.at);
    }
    /** Steps over an opening bracket, and returns what `close` must restore. */
    open(seesNewlines) {
        const outer = this.seesNewlines;
        this.seesNewlines = seesNewlines;
        this.at++;
        return outer;
    }
    close(bracket, outer, expected) {
        this.expect(bracket, expected);
        this.seesNewlines = outer;
    }
    descend() {
        if (++this.depth > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .HclLimitError */ .NF(this.range(this.at, this.at));
    }
    ascend() {
        this.depth--;
    }
    range(start, end) {
        return { source: this.source, start, end };
    }
    fail(message, start, end) {
        throw new _syntax_error_js__WEBPACK_IMPORTED_MODULE_1__/* .HclSyntaxError */ .j(this.range(start, Math.min(end, this.text.length)), message);
    }
    unexpected(expected) {
        const { at } = this;
        const code = this.text.codePointAt(at);
        if (code === undefined)
            this.fail(`expected ${expected}, but the file ends`, at, at);
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .LINE_FEED */ .kR) {
            const end = this.codeAt(at - 1) === _characters_js__WEBPACK_IMPORTED_MODULE_2__/* .RETURN */ .zg ? at - 1 : at;
            this.fail(`expected ${expected}, but the line ends`, end, end);
        }
        const character = String.fromCodePoint(code);
        const found = /[\p{C}\p{Z}`]/u.test(character)
            ? `the character U+${code.toString(16).toUpperCase().padStart(4, '0')}`
            : `\`${character}\``;
        this.fail(`expected ${expected}, but found ${found}`, at, at + character.length);
    }
    skipLineComment(start) {
        const lineFeed = this.text.indexOf('\n', start);
        const end = lineFeed < 0 ? this.text.length : lineFeed;
        this.comments?.push(this.range(start, end));
        return end;
    }
    skipBlockComment(start) {
        const closer = this.text.indexOf('*/', start + 2);
        if (closer < 0)
            this.fail('this comment is never closed', start, start + 2);
        this.comments?.push(this.range(start, closer + 2));
        return closer + 2;
    }
}


/***/ }),

/***/ 675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ HclSyntaxError)
/* harmony export */ });
class HclSyntaxError extends Error {
    range;
    constructor(range, message) {
        super(message);
        this.range = range;
    }
}


/***/ }),

/***/ 5578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Ng: () => (/* binding */ someNode),
/* harmony export */   bz: () => (/* binding */ ungroup),
/* harmony export */   dQ: () => (/* binding */ allAttributes)
/* harmony export */ });
function childrenOf(expression) {
    switch (expression.kind) {
        case 'literal':
        case 'name':
            return [];
        case 'template':
            return expression.parts;
        case 'template-for':
            return [expression.loop];
        case 'group':
            return [expression.inner];
        case 'traversal': {
            const children = [expression.target];
            for (const step of expression.steps)
                if (step.kind === 'index')
                    children.push(step.key);
            return children;
        }
        case 'call':
            return expression.args;
        case 'unary':
            return [expression.operand];
        case 'binary':
            return [expression.left, expression.right];
        case 'conditional':
            return [expression.condition, expression.whenTrue, expression.whenFalse];
        case 'tuple':
            return expression.items;
        case 'object':
            return expression.items.flatMap(({ key, value }) => [key, value]);
        case 'for':
            return [expression.collection, expression.key, expression.value, expression.condition].filter((part) => !!part);
    }
}
/** Visits parents first. The parser's depth limit keeps the recursion safe. */
function walk(expression, visit) {
    visit(expression);
    for (const child of childrenOf(expression))
        walk(child, visit);
}
function someNode(expression, test) {
    return test(expression) || childrenOf(expression).some((child) => someNode(child, test));
}
/** The attributes of a body and of all the blocks nested in it. */
function allAttributes(body) {
    return [...body.attributes.values(), ...body.blocks.flatMap(allAttributes)];
}
function ungroup(expression) {
    return expression.kind === 'group' ? ungroup(expression.inner) : expression;
}


/***/ }),

/***/ 671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ stringParts),
/* harmony export */   PG: () => (/* binding */ leadingNames),
/* harmony export */   _w: () => (/* binding */ constantString),
/* harmony export */   dc: () => (/* binding */ literalString)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5578);

/** Locals may refer to themselves or double at each step, so only this many are looked up for one string. */
const MAX_LOOKUPS = 50;
/** `['aws', 'europe']` for `aws.europe`: a name and the attributes that follow it directly. */
function leadingNames(expression) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(expression);
    if (node.kind === 'name')
        return [node.name];
    if (node.kind !== 'traversal' || node.target.kind !== 'name')
        return [];
    const names = [node.target.name];
    for (const step of node.steps) {
        if (step.kind !== 'attribute')
            break;
        names.push(step.name);
    }
    return names;
}
function literalString(expression) {
    return expression?.kind === 'literal' && typeof expression.value === 'string' ? expression.value : undefined;
}
/** The parts of a string, with templates and plain locals opened out: text, and the expressions that remain. */
function stringParts(expression, locals) {
    let lookups = 0;
    function partsOf(grouped) {
        const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(grouped);
        if (node.kind === 'template')
            return node.parts.flatMap(partsOf);
        const [scope, name] = node.kind === 'traversal' && node.steps.length === 1 ? leadingNames(node) : [];
        const local = scope === 'local' && name !== undefined ? locals.get(name) : undefined;
        return local && ++lookups <= MAX_LOOKUPS ? partsOf(local.value) : [literalString(node) ?? node];
    }
    return partsOf(expression);
}
/** A string made only of literals and locals, as OpenTofu allows in a module's `source` and `version`. */
function constantString(attribute, locals) {
    const parts = attribute && stringParts(attribute.value, locals);
    return parts?.every((part) => typeof part === 'string') ? parts.join('') : undefined;
}


/***/ }),

/***/ 8523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EV: () => (/* binding */ isVarFile),
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   Hz: () => (/* binding */ isJsonFile),
/* harmony export */   LA: () => (/* binding */ isOverrideFile),
/* harmony export */   lJ: () => (/* binding */ isConfigurationFile),
/* harmony export */   uI: () => (/* binding */ automaticVarFiles),
/* harmony export */   ug: () => (/* binding */ moduleFiles)
/* harmony export */ });
const CONFIGURATION = /^[^.].*\.(?:tf|tofu)(?:\.json)?$/s;
const TOFU_EXTENSION = /\.tofu(\.json)?$/;
const LOCK_FILE = '.terraform.lock.hcl';
function isConfigurationFile(name) {
    return CONFIGURATION.test(name);
}
function isOverrideFile(path) {
    return /(?:^|[/_])override\.(?:tf|tofu)(?:\.json)?$/.test(path);
}
function isVarFile(name) {
    return /\.tfvars(?:\.json)?$/.test(name);
}
function isJsonFile(path) {
    return path.endsWith('.json');
}
/** Of a directory's file names, those that make up its module, in the order in which they are read. */
function moduleFiles(names, product) {
    const files = names.filter(isConfigurationFile).sort();
    if (product === 'terraform')
        return files.filter((name) => !TOFU_EXTENSION.test(name));
    const tofuFiles = files.filter((name) => TOFU_EXTENSION.test(name));
    const hidden = new Set(tofuFiles.map((name) => name.replace(TOFU_EXTENSION, '.tf$1')));
    return files.filter((name) => !hidden.has(name));
}
/** The var files that tofu loads without being told to. A later one wins. */
function automaticVarFiles(names) {
    return [
        ...['terraform.tfvars', 'terraform.tfvars.json'].filter((name) => names.includes(name)),
        ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name)).sort(),
    ];
}


/***/ }),

/***/ 960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pathsIn),
/* harmony export */   y: () => (/* binding */ mentionedPaths)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5578);
/* harmony import */ var _constants_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(671);


/** Marks in a string's text, from the private use area so that no path holds them. */
const MODULE = '\uE000';
const ROOT = '\uE001';
const ANYTHING = '\uE002';
const BASES = { 'path.module': MODULE, 'path.root': ROOT, 'path.cwd': ROOT };
const READS_A_FILE = /^(?:core::)?(?:templatefile|file\w*)$/;
/** A lone dot is nearly always a separator. */
const LOOKS_RELATIVE = /^(?!\.$)[^/\uE002]*[./]/;
/** Errs towards too many: a needless check costs time, but a missed one hides a finding. */
function mentionedPaths(module) {
    const bodies = [
        { attributes: module.locals, blocks: module.imports },
        ...[module.variables, module.outputs, module.providers].flatMap((blocks) => [...blocks.values()]),
        ...[...module.resources.values()].map(({ block }) => block),
        ...[...module.calls.values()].flatMap((call) => [call.arguments, ...repetitionBody(call.block)]),
    ];
    const values = bodies.flatMap(_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .allAttributes */ .dQ).flatMap(({ name, value }) => (name === 'description' ? [] : [value]));
    return pathsIn(values, module.locals);
}
function repetitionBody({ attributes, blocks }) {
    return [{ attributes: new Map([...attributes].filter(([name]) => name === 'count' || name === 'for_each')), blocks }];
}
function pathsIn(expressions, locals) {
    const texts = new Set();
    const textOf = (expression) => (0,_constants_js__WEBPACK_IMPORTED_MODULE_1__/* .stringParts */ .CJ)(expression, locals)
        .map((part) => (typeof part === 'string' ? part : (BASES[(0,_constants_js__WEBPACK_IMPORTED_MODULE_1__/* .leadingNames */ .PG)(part).join('.')] ?? ANYTHING)))
        .join('');
    function visit(node) {
        if (node.kind === 'call' && READS_A_FILE.test(node.name)) {
            const pathArguments = node.args.slice(0, node.name.endsWith('fileset') ? 2 : 1);
            texts.add(pathArguments
                .map(textOf)
                .join('/')
                .replace(/[*?[{].*[*?\]}]|[*?]/, ANYTHING));
            for (const argument of node.args)
                (pathArguments.includes(argument) ? visitParts : visit)(argument);
        }
        else if (node.kind === 'template' || node.kind === 'literal' || (0,_constants_js__WEBPACK_IMPORTED_MODULE_1__/* .leadingNames */ .PG)(node)[0] === 'path') {
            for (const candidate of candidatesIn(textOf(node)))
                texts.add(candidate);
            visitParts(node);
        }
        else
            (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node).forEach(visit);
    }
    /** A `path.module` that is part of a longer path does not stand for the whole directory. */
    function visitParts(node) {
        for (const part of node.kind === 'template' ? node.parts : [node]) {
            if (part.kind !== 'literal' && (0,_constants_js__WEBPACK_IMPORTED_MODULE_1__/* .leadingNames */ .PG)(part)[0] !== 'path')
                visit(part);
        }
    }
    expressions.forEach(visit);
    return [...texts].map(toPath);
}
/** The whole text, for a path with spaces, and each word, for a command line. */
function candidatesIn(text) {
    const words = text.split(/[\s"'=;]+|(?=[\uE000\uE001])/);
    const candidates = words.length > 1 && !text.includes('\n') ? [text, ...words] : words;
    return candidates.filter((word) => word.startsWith(MODULE) || word.startsWith(ROOT) || LOOKS_RELATIVE.test(word));
}
function toPath(text) {
    const [prefix = '', ...rest] = text.replace(/^[\uE000\uE001]/, './').split(/[\uE000-\uE002]/);
    return { base: text.startsWith(MODULE) ? 'module' : 'root', prefix, suffix: rest.at(-1) };
}


/***/ }),

/***/ 5958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  s: () => (/* binding */ assignmentsIn),
  C: () => (/* binding */ parseFile)
});

// EXTERNAL MODULE: ./lib/hcl/embedded.js
var embedded = __nccwpck_require__(2053);
// EXTERNAL MODULE: ./lib/hcl/characters.js
var characters = __nccwpck_require__(2283);
// EXTERNAL MODULE: ./lib/hcl/nodes.js
var nodes = __nccwpck_require__(6454);
// EXTERNAL MODULE: ./lib/hcl/scanner.js
var scanner = __nccwpck_require__(97);
;// CONCATENATED MODULE: ./lib/hcl/json.js



const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
/** JSON has no comments, and a line break is only space. */
class JsonScanner extends scanner/* Scanner */.L {
    peek() {
        for (;; this.at++) {
            const code = this.codeAt(this.at);
            if (code !== characters/* SPACE */.t6 && code !== characters/* LINE_FEED */.kR && code !== characters/* TAB */.wn && code !== characters/* RETURN */.zg)
                return code;
        }
    }
}
/** Plain JSON as literals, tuples and objects. Repeated keys are kept, and no string is read as a template. */
function parseJson(source) {
    const scanner = new JsonScanner(source);
    const value = readValue(scanner);
    if (scanner.peek() !== characters/* END */.Kp)
        scanner.unexpected('the end of the file');
    return value;
}
function readValue(scanner) {
    const code = scanner.peek();
    const { source, at: start } = scanner;
    if (code === characters/* QUOTE */.jA)
        return readString(scanner);
    if (code === characters/* OPEN_BRACE */.Hv) {
        const items = readList(scanner, characters/* CLOSE_BRACE */.rc, readProperty);
        return { kind: 'object', source, start, end: scanner.at, items };
    }
    if (code === characters/* OPEN_BRACKET */.WL) {
        const items = readList(scanner, characters/* CLOSE_BRACKET */.wt, readValue);
        return { kind: 'tuple', source, start, end: scanner.at, items };
    }
    SCALAR.lastIndex = start;
    const text = SCALAR.exec(scanner.text)?.[0] ?? scanner.unexpected('a JSON value');
    scanner.at += text.length;
    return (0,nodes/* literal */.e)(source, start, scanner.at, JSON.parse(text));
}
function readList(scanner, bracket, readItem) {
    const items = [];
    scanner.at++;
    if (scanner.take(bracket))
        return items;
    scanner.descend();
    do
        items.push(readItem(scanner));
    while (scanner.take(characters/* COMMA */.KE));
    scanner.expect(bracket, bracket === characters/* CLOSE_BRACE */.rc ? '`,` or `}`' : '`,` or `]`');
    scanner.ascend();
    return items;
}
function readProperty(scanner) {
    if (scanner.peek() !== characters/* QUOTE */.jA)
        scanner.unexpected('a key in double quotes');
    const key = readString(scanner);
    scanner.expect(characters/* COLON */.oH, '`:`');
    return { key, value: readValue(scanner) };
}
function readString(scanner) {
    const { source, text, at: start } = scanner;
    let at = start + 1;
    let hasEscapes = false;
    for (let code = scanner.codeAt(at); code !== characters/* QUOTE */.jA; code = scanner.codeAt(++at)) {
        if (code < characters/* SPACE */.t6)
            scanner.fail('this string is not closed, or holds a control character', start, at);
        if (code === characters/* BACKSLASH */.r_) {
            hasEscapes = true;
            at++;
        }
    }
    const end = (scanner.at = at + 1);
    try {
        const value = hasEscapes ? JSON.parse(text.slice(start, end)) : text.slice(start + 1, at);
        return (0,nodes/* literal */.e)(source, start, end, value);
    }
    catch {
        return scanner.fail('this string holds an invalid escape sequence', start, end);
    }
}

// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __nccwpck_require__(7343);
// EXTERNAL MODULE: ./lib/language/file-names.js
var file_names = __nccwpck_require__(8523);
// EXTERNAL MODULE: ./lib/hcl/limits.js
var limits = __nccwpck_require__(6839);
// EXTERNAL MODULE: ./lib/hcl/syntax-error.js
var syntax_error = __nccwpck_require__(675);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __nccwpck_require__(5696);
// EXTERNAL MODULE: ./lib/language/constants.js
var constants = __nccwpck_require__(671);
;// CONCATENATED MODULE: ./lib/language/json-body.js





/** Gives parsed JSON the tree that the same code has in the native syntax. */
function jsonBody(json, shape) {
    const attributes = new Map();
    const blocks = [];
    for (const { key, value } of propertiesOf(json)) {
        const name = (0,constants/* literalString */.dc)(key) ?? '';
        const nested = shape.blocks && Object.hasOwn(shape.blocks, name) ? shape.blocks[name] : undefined;
        // A provider may have a plain argument of this name.
        if (nested && !(name === 'dynamic' && value.kind === 'literal')) {
            for (const block of blocksOf({ type: name, labels: [], key }, value, nested))
                blocks.push(block);
            continue;
        }
        const attribute = { ...(0,model_range/* between */.Tq)(key, value), name, value: (0,limits/* withinDepth */.dP)(json_body_valueOf(name, value, shape)) };
        const earlier = attributes.get(name);
        attributes.set(name, earlier && name !== embedded/* JSON_COMMENT */.vf ? repeated(earlier, attribute, key) : attribute);
    }
    return { attributes, blocks };
}
function json_body_valueOf(name, json, { code, plain }) {
    if (name === embedded/* JSON_COMMENT */.vf || plain === 'all' || plain?.includes(name))
        return json;
    if (!code?.includes(name))
        return (0,embedded/* withTemplates */.Ip)(json);
    // CDKTF also writes references as `"${a.b}"`, so the two spellings are both accepted.
    return (0,embedded/* unquoted */.qZ)((0,embedded/* withTemplates */.Ip)(json));
}
/** A provider's nested block may repeat its key, which means the same as one array. */
function repeated(earlier, later, key) {
    const items = [earlier, later].flatMap(({ value }) => (value.kind === 'tuple' ? value.items : [value]));
    if (items.some((item) => item.kind !== 'object'))
        throw new syntax_error/* HclSyntaxError */.j(key, `\`${later.name}\` is set twice`);
    return { ...earlier, end: later.end, value: { kind: 'tuple', ...(0,model_range/* between */.Tq)(earlier.value, later), items } };
}
function blocksOf({ type, labels, key }, json, shape) {
    if (labels.length < (shape.labels ?? 0)) {
        return propertiesOf(json).flatMap((item) => blocksOf({ type, labels: [...labels, (0,constants/* literalString */.dc)(item.key) ?? ''], key: item.key }, item.value, shape));
    }
    if (isNull(json))
        return [];
    const bodies = json.kind === 'tuple' ? json.items : [json];
    return bodies.map((body) => {
        // The blocks of an array share one key, so each starts at its own brace.
        const range = bodies.length > 1 ? (0,model_range/* between */.Tq)(body, body) : (0,model_range/* between */.Tq)(key, body);
        return { ...range, type, labels, header: { ...range, end: body.start + 1 }, ...jsonBody(body, shape) };
    });
}
/** An array of objects stands for one object with all their properties. */
function propertiesOf(json) {
    if (isNull(json))
        return [];
    return (json.kind === 'tuple' ? json.items : [json]).flatMap((item) => {
        if (item.kind !== 'object')
            throw new syntax_error/* HclSyntaxError */.j(item, 'expected a JSON object');
        return item.items;
    });
}
function isNull(json) {
    return json.kind === 'literal' && json.value === null;
}

;// CONCATENATED MODULE: ./lib/language/json-shapes.js
/** A body that a provider defines. `dynamic` blocks nest without end. */
const OPEN = {
    get blocks() {
        return { dynamic: DYNAMIC };
    },
};
const DYNAMIC = { labels: 1, code: ['iterator'], blocks: { content: OPEN } };
const CONDITIONS = { precondition: {}, postcondition: {} };
const LIFECYCLE = { code: ['ignore_changes', 'replace_triggered_by'], blocks: CONDITIONS };
const PROVISIONER = { labels: 1, code: ['when', 'on_failure'], blocks: { connection: {}, _: OPEN } };
const DATA = {
    labels: 2,
    code: ['depends_on', 'provider'],
    blocks: { lifecycle: LIFECYCLE, dynamic: DYNAMIC, _: OPEN },
};
const CONFIGURATION_FILE = {
    blocks: {
        terraform: {
            plain: 'all',
            blocks: {
                backend: { labels: 1, plain: 'all' },
                cloud: { plain: 'all', blocks: { workspaces: { plain: 'all' } } },
                required_providers: { plain: 'all' },
            },
        },
        variable: {
            labels: 1,
            code: ['type'],
            plain: ['default', 'description', 'deprecated'],
            blocks: { validation: {} },
        },
        locals: {},
        output: { labels: 1, code: ['depends_on'], plain: ['description', 'deprecated'], blocks: CONDITIONS },
        provider: { labels: 1, blocks: { dynamic: DYNAMIC, _: OPEN } },
        module: { labels: 1, code: ['depends_on', 'providers'], blocks: { lifecycle: LIFECYCLE, _: {} } },
        resource: { ...DATA, blocks: { ...DATA.blocks, provisioner: PROVISIONER, connection: {} } },
        data: DATA,
        ephemeral: DATA,
        import: { code: ['to', 'provider'] },
        moved: { code: ['from', 'to'] },
        removed: { code: ['from'], blocks: { lifecycle: {}, provisioner: PROVISIONER, connection: {} } },
        check: { labels: 1, blocks: { data: DATA, assert: {} } },
    },
    plain: 'all',
};
const VAR_FILE = { plain: 'all' };

;// CONCATENATED MODULE: ./lib/language/parse-file.js






/** A configuration or var file in either syntax, as its name says. Throws `HclSyntaxError` or `HclLimitError`. */
function parseFile(source) {
    if (!(0,file_names/* isJsonFile */.Hz)(source.path))
        return (0,parse/* parseBody */.OG)(source);
    const name = source.path.slice(source.path.lastIndexOf('/') + 1);
    return jsonBody(parseJson(source), (0,file_names/* isConfigurationFile */.lJ)(name) ? CONFIGURATION_FILE : VAR_FILE);
}
function assignmentsIn(varFile) {
    return [...varFile.attributes.values()].filter(({ name }) => name !== embedded/* JSON_COMMENT */.vf);
}


/***/ }),

/***/ 3313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   ge: () => (/* binding */ inModule),
/* harmony export */   iC: () => (/* binding */ withKey)
/* harmony export */ });
const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;
/** `module.a["x"].aws_vpc.b[0]` becomes `module.a.aws_vpc.b`. */
function withoutKeys(address) {
    return address.replace(INSTANCE_KEY, '');
}
function withKey(address, key) {
    return key === undefined ? address : `${address}[${JSON.stringify(key)}]`;
}
/** The root module's address is the empty string. */
function inModule(moduleAddress, name) {
    return moduleAddress ? `${moduleAddress}.${name}` : name;
}


/***/ }),

/***/ 5696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Mw: () => (/* binding */ positionAt),
/* harmony export */   Tq: () => (/* binding */ between),
/* harmony export */   _$: () => (/* binding */ lineStarts),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   t$: () => (/* binding */ encloses)
/* harmony export */ });
const lineStartsByFile = new WeakMap();
/** The offset at which each line starts. A BOM is not part of the first line. */
function lineStarts(source) {
    let starts = lineStartsByFile.get(source);
    if (!starts) {
        const { text } = source;
        starts = [text.startsWith('\uFEFF') ? 1 : 0];
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            starts.push(at + 1);
        lineStartsByFile.set(source, starts);
    }
    return starts;
}
function positionAt(source, offset) {
    const starts = lineStarts(source);
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if ((starts[middle] ?? 0) <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, offset - (starts[low] ?? 0)) + 1 };
}
function textOf(range) {
    return range.source.text.slice(range.start, range.end);
}
function between(first, last) {
    return { source: first.source, start: first.start, end: last.end };
}
function encloses(outer, inner) {
    return outer.source.path === inner.source.path && outer.start <= inner.start && inner.end <= outer.end;
}


/***/ }),

/***/ 4303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ RULE_NAMES),
/* harmony export */   u: () => (/* binding */ isRuleName)
/* harmony export */ });
const RULE_NAMES = [
    'flip-flop',
    'fallible-lookup',
    'import-existing',
    'perpetual-diff',
    'ownership-conflict',
    'escape-block',
    'unknown-count',
    'unknown-for-each',
    'for-each-type',
    'splat-misuse',
    'empty-index',
    'provider-unknown-value',
    'syntax',
    'plan-error',
];
function isRuleName(name) {
    return RULE_NAMES.includes(name);
}


/***/ }),

/***/ 7933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ UserError)
/* harmony export */ });
/** Wrong usage or bad input. Entry points print the message alone and exit with 2. */
class UserError extends Error {
}


/***/ }),

/***/ 2037:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   fk: () => (/* binding */ printableLines),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
const CONTROL_PICTURES = 0x2400;
const WORD_JOINER = '\u2060';
/** Controls can drive a terminal, and direction marks can make code read as other code. Tabs are left alone. */
const UNPRINTABLE = /(?!\t)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/gu;
/** One line of someone else's text, with a visible stand-in for each character that would act instead of show. */
function printable(line) {
    return line.replace(UNPRINTABLE, (character) => {
        const code = character.charCodeAt(0);
        return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\uFFFD';
    });
}
function printableLines(text) {
    return text.trimEnd().split(/\r?\n/).map(printable);
}
/** A GitHub runner obeys a log line that starts with `::` or has `##[` anywhere. An invisible character breaks both. */
function withoutCommands(text) {
    return text.replace(/^([^\S\n]*:)(?=:)/gm, `$1${WORD_JOINER}`).replaceAll('##[', `##${WORD_JOINER}[`);
}
function shortened(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(1273);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
