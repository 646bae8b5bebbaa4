import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { elementsManifest } from '../../scripts/rollup/elements-manifest.mjs';
import { SETTING_NAMES } from '../../src/server/config.js';
import { openApiDocument } from '../../src/server/modules/system/openapi.js';
import { farhire } from './command-line.js';

// The surface is a list of [subject, words]. Whatever would break a program takes a word away.

const branchesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];

function* fieldsOf(subject, schema, isInput) {
  for (const branch of branchesOf(schema)) {
    if (branch.items) yield* fieldsOf(`${subject}[]`, branch.items, isInput);
    // The long ones are lists of countries and currencies, which follow the runtime.
    if (branch.enum?.length < 50) yield [subject, branch.enum];
    if (!branch.properties) continue;
    const fields = Object.entries(branch.properties);
    const typed = ([name, field]) => branchesOf(field).map(({ type = 'any' }) => `${name}:${type}`);
    yield [subject, fields.flatMap(typed).filter((word) => isInput || !word.endsWith(':null'))];
    if (isInput) yield [subject, [`needs(${branch.required ?? ''})`]];
    for (const [name, field] of fields) yield* fieldsOf(`${subject}.${name}`, field, isInput);
  }
}

function* callsOf({ paths, components }) {
  yield* fieldsOf('error', components.schemas.Error, false);
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, call] of Object.entries(methods)) {
      const { operationId: name, description, parameters, requestBody, responses } = call;
      const audiences = description.match(/\w+(?=[,.])/g).map((who) => `for:${who}`);
      yield [name, [`${method.toUpperCase()}:${path}`, ...audiences]];
      const address = {
        properties: Object.fromEntries(parameters.map((given) => [given.name, given.schema])),
        required: parameters.filter(({ required }) => required).map((given) => given.name),
      };
      yield* fieldsOf(`${name} address`, address, true);
      if (requestBody) yield* fieldsOf(`${name} body`, Object.values(requestBody.content)[0].schema, true);
      yield* fieldsOf(`${name} reply`, Object.values(responses[200].content)[0].schema, false);
    }
  }
}

function* elementsOf({ modules: [{ declarations }] }) {
  for (const element of declarations) {
    for (const kind of ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'])
      yield [`${element.tagName} ${kind}`, element[kind].map(({ name }) => name || 'default')];
  }
}

function* typedNames() {
  const [core, elements, socket] = ['core/headless', 'widgets/elements', 'core/contract/socket'].map(
    (path) => `src/${path}.ts`,
  );
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const program = ts.createProgram(
    [core, elements, socket],
    ts.convertCompilerOptionsFromJson(compilerOptions, '.').options,
  );
  const checker = program.getTypeChecker();
  const exportsOf = (path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const names = (symbols) => symbols.map(({ name }) => name);
  yield ['farhire/core', names(exportsOf(core))];
  yield ['farhire/elements', names(exportsOf(elements))];
  for (const [path, type] of [
    [socket, 'SocketEvents'],
    [elements, 'EventDetails'],
  ]) {
    const events = checker.getDeclaredTypeOfSymbol(exportsOf(path).find(({ name }) => name === type));
    for (const event of events.getProperties())
      yield [`event ${event.name}`, ['sent', ...names(checker.getTypeOfSymbol(event).getProperties())]];
  }
}

async function commands() {
  const names = (await farhire(['--help'])).stdout.match(/(?<=^ {2}farhire )\w+/gm);
  const flagsOf = async (name) => (await farhire([name, '--help'])).stdout.match(/--[\w-]+/g) ?? [];
  return Promise.all(names.map(async (name) => [`farhire ${name}`, ['runs', ...(await flagsOf(name))]]));
}

/** All that programs outside the project can depend on, as sets of words by subject. */
export async function currentSurface() {
  const { exports, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  const facts = [
    ['package', [...Object.keys(bin), ...Object.keys(exports)]],
    ['settings', SETTING_NAMES],
    ...(await commands()),
    ...typedNames(),
    ...elementsOf(elementsManifest()),
    ...callsOf(openApiDocument()),
  ];
  const surface = new Map();
  for (const [subject, words] of facts)
    if (words.length > 0)
      surface.set(subject, new Set([...(surface.get(subject) ?? []), ...words.map(String)]));
  return surface;
}
