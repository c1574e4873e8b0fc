/** Days and weeks by this device's clock. Moments are seconds since 1970. */

import { locale } from "../text.js";

/** @param {number} moment @param {Intl.DateTimeFormatOptions} options */
const written = (moment, options) => new Date(moment * 1000).toLocaleString(locale(), options);

/** @param {number} moment */
export const shortDate = (moment) => written(moment, { day: "numeric", month: "short" });

/** @param {number} moment */
export const dayOf = (moment) => written(moment, { weekday: "short", day: "numeric", month: "short" });

/** @param {number} moment */
export const dayAndTime = (moment) =>
  written(moment, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** @param {number} moment */
export const timeOf = (moment) => written(moment, { timeStyle: "short" });

/** @param {number} day  0 for Monday */
export const weekdayName = (day) => written(daysAfter(mondayOf(1e9), day), { weekday: "long" });

/** At the same time of day, though the clocks may change between. @param {number} moment @param {number} days */
export function daysAfter(moment, days) {
  const date = new Date(moment * 1000);
  return date.setDate(date.getDate() + days) / 1000;
}

/** Its first moment. @param {number} moment */
export function mondayOf(moment) {
  const date = new Date(moment * 1000);
  return daysAfter(date.setHours(0, 0, 0, 0) / 1000, -((date.getDay() + 6) % 7));
}

/** @param {number} moment @param {string} time  such as 18:00 */
export function atTime(moment, time) {
  const [hours, minutes] = time.split(":").map(Number);
  return new Date(moment * 1000).setHours(hours, minutes, 0, 0) / 1000;
}

/** As a `datetime-local` field holds it. Its first ten characters are a `date` field's. @param {number} moment */
export function fieldValue(moment) {
  return new Date((moment - new Date(moment * 1000).getTimezoneOffset() * 60) * 1000)
    .toISOString()
    .slice(0, 16);
}
