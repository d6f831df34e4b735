import { built, code, page, table } from './markdown.mjs';

export const pages = () => ({
  'docs/reference/settings.md': settings(),
  'docs/reference/commands.md': commands(),
  'docs/reference/metrics.md': metrics(),
});

function settings() {
  const { ENVIRONMENT } = built('platform/config/settings');
  const defaults = ENVIRONMENT.parse({});
  const rows = Object.entries(ENVIRONMENT.shape).map(([name, { description }]) => {
    const value = String(defaults[name] ?? '');
    return [code(name), value && code(value), description];
  });
  return page(
    'Settings',
    'src/platform/config/settings.ts',
    'Settings are environment variables. An empty one counts as unset, and a bad one stops the start with its name.',
    table(['Setting', 'Default', 'Meaning'], rows),
  );
}

function commands() {
  const { program } = built('cli/program');
  const help = program.createHelp();
  const sections = program.commands.flatMap((command) => {
    const inputs = [
      ...command.registeredArguments.map((argument) => [code(`<${argument.name()}>`), argument.description]),
      ...command.options.map((option) => [code(option.flags), option.description]),
    ];
    return [
      `## ${command.name()}`,
      code(`${program.name()} ${help.subcommandTerm(command)}`),
      command.description(),
      inputs.length > 0 && table(['Input', 'Meaning'], inputs),
    ];
  });
  return page(
    'Commands',
    'src/cli/program.ts',
    '`wild-die help <command>` prints the same text. In a checkout, `wild-die` is `node dist/src/main.js`.',
    sections,
  );
}

function metrics() {
  const { registry } = built('platform/runtime/metrics');
  // The simulator registers its own metrics when it is loaded.
  built('modules/odds/simulation-pool');
  const rows = registry
    .getMetricsAsArray()
    .map(({ name, type, labelNames, help }) => [code(name), type, labelNames.map(code).join(', '), help]);
  return page(
    'Metrics',
    'the service’s Prometheus registry',
    '`GET /metrics` gives these, and Node’s own.',
    table(['Metric', 'Type', 'Labels', 'Meaning'], rows),
  );
}
