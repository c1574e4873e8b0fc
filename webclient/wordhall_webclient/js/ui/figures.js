/** A row of large numbers, each over its name. */

import { html } from "../../vendor/lit-html.js";
import { number, percent, t } from "../text.js";

/** @param {Record<string, Content>} numbers */
export function figures(numbers) {
  const figure = (/** @type {[string, Content]} */ [name, value]) =>
    html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<dl class="figures">${Object.entries(numbers).map(figure)}</dl>`;
}

/** @param {Partial<Stats>} [stats] */
export function statsFigures({ wins = 0, losses = 0, win_percent = 0, streak = 0 } = {}) {
  return figures({
    [t("record.wins")]: number(wins),
    [t("record.losses")]: number(losses),
    [t("record.winRate")]: percent(win_percent, 1),
    [t("record.streak")]: number(streak),
  });
}
