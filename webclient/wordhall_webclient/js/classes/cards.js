/** Pupils' cards, to print eight to a page. */

import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../text.js";
import { fetched } from "../ui/loading.js";
import { loopbackNote, origin, qrCode } from "../ui/sharing.js";
import { badge } from "./badge.js";

const ON_A_PAGE = 8;

/** @type {Fetched<CardsMessage>} */
const codes = fetched("cards", 600_000);

/** @param {ClassView} group @param {string[]} route  may name some of its pupils */
export function cards(group, [ids]) {
  const answer = codes({ class: group.id, origin }, group.pupils.map(({ card }) => card).join());
  if (answer?.type !== "cards") return html`<p class="muted">${answer?.message ?? t("common.wait")}</p>`;
  const pupils = group.pupils.filter(({ id }) => !ids || ids.split(",").includes(id));
  const card = (/** @type {PupilView} */ pupil) => html`<li class="pupil-card">
    <div class="who">${badge(pupil)}<b dir="auto">${pupil.name}</b><small dir="auto">${group.name}</small></div>
    ${answer.qr[pupil.card] ? qrCode({ qr: answer.qr[pupil.card] }, t("card.qr")) : nothing}
    <p class="card-key" translate="no">${pupil.card.match(/.{4}/g)?.join(" ")}</p>
    <small translate="no">${answer.url ?? origin}</small>
  </li>`;
  const sheets = Array.from({ length: Math.ceil(pupils.length / ON_A_PAGE) }, (_, sheet) =>
    pupils.slice(sheet * ON_A_PAGE, (sheet + 1) * ON_A_PAGE),
  );
  return html`<section class="card stack unprinted">
      <div class="heading"><h2>${t("class.cards")}</h2>
        <span class="actions"><button class="primary" @click=${() => print()}>${t("class.print")}</button>
          <a class="button" href="#/classes/${group.id}/term">${t("term.heading")}</a></span></div>
      <p class="muted">${t("card.about")}</p>
      ${answer.url ? nothing : loopbackNote()}
    </section>
    <div class="card-sheets">${sheets.map((some) => html`<ul class="card-sheet">${some.map(card)}</ul>`)}</div>`;
}
