/** What a script or style sheet uses that the oldest supported browsers lack, by MDN's compatibility data. */

import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";
import { transformSync } from "esbuild";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const FLOOR = { safari: 15, safari_ios: 15, chrome: 100, firefox: 102 };
const TARGET = ["safari15", "ios15", "chrome100", "firefox102"];
const UNITS = {
  viewport_percentage_units_dynamic: /^[dsl]v/,
  container_query_length_units: /^cq/,
  lh: /^r?lh$/,
};

/** Whether a browser of the floor lacks a feature, given the prefixes that it is also written with. */
function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  const has = ([browser, oldest]) =>
    [support[browser] ?? []]
      .flat()
      .some(({ version_added, version_removed, flags, prefix, alternative_name }) => {
        const [from, until] = [version_added, version_removed ?? "Infinity"].map((version) =>
          Number(String(version || "never").replace("≤", "")),
        );
        const named = !alternative_name && (!prefix || prefixes.includes(prefix));
        return named && !flags && from <= oldest && oldest < until;
      });
  return Boolean(support) && !Object.entries(FLOOR).every(has);
}

/** A member's owner isn't known without types, so a name counts as new only if it is new on every owner. */
const members = new Map();
const { builtins } = data.javascript;
for (const owner of [data.api, builtins, builtins.Intl].flatMap(Object.values)) {
  for (const [name, feature] of Object.entries(owner)) {
    const plain = name.replace(/_static$/, "");
    members.set(plain, [...(members.get(plain) ?? []), feature]);
  }
}

/** The names of the members that a script declares itself. @param {string} source */
export function declaredIn(source) {
  const names = [];
  full(syntaxTree(source), ({ type, properties, key }) => {
    if (type === "ObjectExpression") names.push(...properties.map((each) => each.key?.name));
    else if (type.endsWith("Definition")) names.push(key.name);
  });
  return names;
}

function syntaxTree(source) {
  return parse(source, { ecmaVersion: "latest", sourceType: "module" });
}

/** @param {string} source @param {string[]} own  members that are the page's, whoever else has one of that name */
export function newInScript(source, own = []) {
  const found = new Set();
  // esbuild would want each browser to know the very latest Unicode.
  const supported = { "regexp-unicode-property-escapes": true };
  const [lowered, untouched] = [TARGET, "esnext"].map(
    (target) => transformSync(source, { target, supported }).code,
  );
  if (lowered !== untouched) found.add("syntax");
  full(syntaxTree(source), (node) => {
    if (node.type === "Identifier" && lacking(data.api[node.name] ?? builtins[node.name]))
      found.add(node.name);
    if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier") return;
    const { name } = node.property;
    const global = node.object.name?.replace(
      /^(navigator|document|window)$/,
      (word) => word[0].toUpperCase() + word.slice(1),
    );
    const owner = builtins[global] ?? data.api[global];
    const known = owner?.[name] ?? owner?.[`${name}_static`];
    if (!known && own.includes(name)) return;
    if ((known ? [known] : members.get(name))?.every((feature) => lacking(feature))) found.add(`.${name}`);
  });
  return found;
}

/** @param {string} source @returns {Set<string>} */
export function newInStyles(source) {
  const found = new Set();
  const { properties, selectors, types } = data.css;
  const note = (name, feature, prefixes) => lacking(feature, prefixes) && found.add(name);
  css.walk(css.parse(source, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    if (type === "Atrule") note(`@${name}`, data.css["at-rules"][name]);
    if (type === "Atrule" && name === "supports") return css.walk.skip;
    if (type === "FeatureRange") note("range in a query", data.css["at-rules"].media.range_syntax);
    if (type === "Rule" && this.rule) note("nesting", selectors.nesting);
    if (type.startsWith("Pseudo") && !name.startsWith("-")) note(`:${name}`, selectors[name]);
    if (type === "Function") note(`${name}()`, types[name] ?? types.color[name] ?? types.gradient[name]);
    if (type === "Dimension")
      note(unit, types.length[Object.keys(UNITS).find((key) => UNITS[key].test(unit))]);
    if (type === "Declaration") {
      const prefixed = this.block?.children.some((each) => each.property === `-webkit-${property}`);
      note(property, properties[property], prefixed ? ["-webkit-"] : []);
    }
    if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      if (!lacking(properties[property])) note(`${property}: ${name}`, properties[property]?.[name]);
    }
  });
  return found;
}
