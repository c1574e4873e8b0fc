/** Holds every script and style sheet that is served to Safari 15, Chrome 100 and Firefox 102. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { declaredIn, newInScript, newInStyles } from "./features.js";

const ROOT = new URL("../wordhall_webclient/", import.meta.url);

/** What is used all the same, and why that is safe. */
const EXCUSED = {
  ".showModal in js/ui/dialog.js": "imitated where it is missing",
  ".Segmenter in js/ui/tiles.js": "a regular expression stands in",
  ".share in js/challenges/owner.js": "offered only where it exists",
  ".share in js/rooms/friends.js": "as above",
  ".wakeLock in js/rooms/awake.js": "used only where it exists",
  ".segment in js/ui/tiles.js": "a regular expression stands in",
  ".createPolicy in vendor/lit-html.js": "used only if trustedTypes exists",
  ".emptyScript in vendor/lit-html.js": "as above",
  ".capture in vendor/lit-html.js": "a listener's option",
  ".element in vendor/lit-html.js": "its own field",
  "SharedArrayBuffer in vendor/msgpack.js": "behind typeof",
  ":focus-visible": "the browser's own focus ring shows",
  "accent-color": "a tick box keeps its own colour",
  ":backdrop": "an imitated dialog has a shadow",
  "overflow-wrap: anywhere": "theme.css falls back to break-word",
  "text-wrap": "lines are only less even",
  "-webkit-tap-highlight-color": "only some browsers have that highlight",
  resize: "a touch screen has no handle",
  "cursor: default": "a touch screen has no cursor",
  "cursor: pointer": "as above",
  "cursor: progress": "as above",
};

test("the page uses nothing newer than the floor, and every excuse is still needed", () => {
  const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
  const files = readdirSync(ROOT, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const [scripts, styles] = [".js", ".css"].map((ending) => files.filter((path) => path.endsWith(ending)));
  const own = [...scripts.map(read).flatMap(declaredIn), ...read("../types/wire.d.ts").match(/\w+(?=\??:)/g)];
  const places = (path, names) => [...names].map((name) => [name, `${name} in ${path}`]);
  const used = [
    ...scripts.flatMap((path) => places(path, newInScript(read(path), own))),
    ...styles.flatMap((path) => places(path, newInStyles(read(path)))),
  ];
  const unexcused = used.filter((names) => !names.some((name) => name in EXCUSED));
  assert.deepEqual(
    unexcused.map(([, where]) => where),
    [],
  );
  assert.deepEqual(
    Object.keys(EXCUSED).filter((name) => !used.flat().includes(name)),
    [],
  );
});

for (const [find, source, expected] of [
  [newInScript, "form.requestSubmit()", ".requestSubmit"],
  [newInScript, "list.at(-1)", ".at"],
  [newInScript, "Object.hasOwn(one, 'key')", ".hasOwn"],
  [newInScript, "structuredClone(one)", "structuredClone"],
  [newInScript, "class One { static { go() } }", "syntax"],
  [newInScript, "/(?<=a)b/.test(text)", "syntax"],
  [newInStyles, "a:has(b) { color: red }", ":has"],
  [newInStyles, "a { --size: 5cqw }", "cqw"],
  [newInStyles, "a { height: 100dvh }", "dvh"],
  [newInStyles, "a { rotate: 5deg }", "rotate"],
  [newInStyles, "a { user-select: none }", "user-select"],
  [newInStyles, "a { overflow: clip }", "overflow: clip"],
  [newInStyles, "a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  [newInStyles, "a { & b { color: red } }", "nesting"],
  [newInStyles, "@media (width < 5em) { a { color: red } }", "range in a query"],
  [newInStyles, "@layer base;", "@layer"],
]) {
  test(`${source} is caught`, () => assert.deepEqual([...find(source)], [expected]));
}
