/** Line icons on a 24 × 24 grid. */

import { html } from "../../vendor/lit-html.js";

/** @type {Record<string, string>} */
const PATHS = {
  animals:
    "M12 12c-2.5 0-3 2.5-5 4.5-1.5 2 .5 4 2.5 3.5s3-.5 5 0 4-1.5 2.5-3.5c-2-2-2.5-4.5-5-4.5zM9 4a1.5 2.2 0 1 0 .1 0zM15 4a1.5 2.2 0 1 0 .1 0zM4 9a1.3 1.9 0 1 0 .1 0zM20 9a1.3 1.9 0 1 0 .1 0z",
  foods: "M12 8C8 5 4 8 4 12.5S7 22 10 21q2-.7 4 0c3 1 6-4 6-8.5S16 5 12 8zm0 0c0-3 1.5-5 4-5.5",
  "us-states": "m12 3 2.7 5.9 6.3.7-4.7 4.4 1.3 6.3-5.6-3.2-5.6 3.2L7.7 14 3 9.6l6.3-.7z",
  countries: "M12 3a9 9 0 1 0 .1 0zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  sports: "M7 4h10v5a5 5 0 0 1-10 0zm0 2H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6m-4 0h8",
  jobs: "M3.5 8h17v11.5h-17zM9 8V4.5h6V8M3.5 13h17M12 12v3",
  nature: "M6 18C2 9 10 4 20 4c0 10-5 17-14 14zm-2 2.5L14 10",
  home: "m3 11.5 9-8 9 8M5.5 9.5V20h13V9.5M10 20v-6h4v6",
  music: "M9 17.5V6l11-2v11.5M9 10l11-2M9 17.5a2.7 2.5 0 1 0 0 .1zm11-2a2.7 2.5 0 1 0 0 .1z",
  science: "M8.5 3.5h7m-5.5 0V10l-5.5 8.5q-.7 2 1.5 2h12q2.2 0 1.5-2L14 10V3.5M7 15h10",
  transport: "M3 16.5h18L18 21H6zm9 0V3l7 10.5h-7m-3-6-4 6h4z",
  school: "m4 20 1-5L16 4l4 4L9 19zm9.5-13.5 4 4M5 15l4 4",
  book: "M12 6.5q-4-3-9-1.5v13.5q5-1.5 9 1.5 4-3 9-1.5V5q-5-1.5-9 1.5V20",
  quest: "M6 21V10a6 6 0 0 1 12 0v11M3.5 21h17m-6-7.5v1",
  hangman: "M4 21h9m-6 0V3.5h10V8m0 0a2.5 2.5 0 1 0 .1 0zm0 5v5M7 8l4.5-4.5",
  dice: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zm1.5 4.5h.1M12 12h.1m3.4 3.5h.1",
  wheel: "M12 3a9 9 0 1 0 .1 0zm0 0v18M3 12h18M5.6 5.6l12.8 12.8m0-12.8L5.6 18.4",
  rooms: "M9 5a3.2 3.2 0 1 0 .1 0zM2.5 20q.5-6 6.5-6t6.5 6M16 5.5c3.5.5 3.5 5.5 0 6m2 3q3 1 3.5 5.5",
  lists: "M9 6.5h11M9 12h11M9 17.5h7M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1",
  record: "M5 20v-7m7 7V4m7 16V9",
  send: "M21 3.5 3 10.5l7 3 3 7zm0 0-11 10",
  homework: "M8.5 5H5.5v16h13V5h-3m-7-1.5h7V7h-7zM9 14l2 2 4-4.5",
  results: "M4 5h16v14H4zm0 5h16M4 14.5h16M10 5v14",
  classes: "M3 4.5h18V16H3zM8 20.5l1.5-4.5m6.5 4.5L14.5 16M7 9h6m-6 3h10",
  card: "M3 6h18v12H3zm5.5 3.5a2.2 2.2 0 1 0 .1 0zM14 10.5h4m-4 3.5h4",
  next: "M4.5 12h15m-6-6.5 6.5 6.5-6.5 6.5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  later: "M12 6.5a5.5 5.5 0 1 0 .1 0z",
  cross: "m6.5 6.5 11 11m0-11-11 11",
  speaker: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zm11.5-.5q2 3 0 6m3-9q4 6 0 12",
  plus: "M12 5v14M5 12h14",
  more: "M5 11a1 1 0 1 0 .1 0zm7 0a1 1 0 1 0 .1 0zm7 0a1 1 0 1 0 .1 0z",
  back: "m14.5 5.5-6.5 6.5 6.5 6.5",
  comfort: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .1 0zM9 15a2 2 0 1 0 .1 0z",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  help: "M12 3a9 9 0 1 0 .1 0zM9.5 9.5C10 6 16 7 14.3 10.7c-.8 1.3-2.3 1.3-2.3 3m0 3v.1",
};

/** @param {string} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

/** A built-in list's emblem, in any of its languages; a book for any other list. @param {string} listId */
export function emblem(listId) {
  const name = listId.replace(/-[a-z]{2}$/, "");
  return icon(Object.keys(PATHS).includes(name) ? name : "book");
}
