/** A term as lessons, each a week's work, and those lessons laid out on the calendar. */

import { atTime, daysAfter, mondayOf } from "./dates.js";

const MOST_WORDS = 100;
const WEEK_SECONDS = 7 * 86_400;

/** @typedef {Requests["set_challenge"] & {title: string, opens: number}} Piece */
/** @typedef {{title: string, pieces: (monday: number) => Piece[]}} Lesson */
/** @typedef {{from: number, ending: string, on: number, until: string, prompt: Work["prompt"]}} Pattern */

/**
 * A test that could only send its words is given in a room, so its practice carries a reminder.
 * @param {Requests["set_challenge"]} words @param {UnitView} unit @param {string} title @param {Pattern} pattern
 * @param {boolean} voiced  @returns {Lesson}
 */
export function lessonOn(words, unit, title, { from, ending, on, until, prompt }, voiced) {
  const size = words.reverse ? unit.reversible : unit.size;
  const inRoom =
    ending === "room" || (ending === "test" && !voiced && !words.reverse && unit.clued < unit.size);
  const terms = { ...words, units: [unit.name], count: Math.min(size, MOST_WORDS), title, prompt };
  const pieces = (/** @type {number} */ monday) => {
    const [opens, lastDay] = [daysAfter(monday, from), daysAfter(monday, on > from ? on : on + 7)];
    /** @type {Piece} */
    const practice = { ...terms, purpose: "practice", style: "spell", opens, due: atTime(lastDay, until) };
    if (inRoom || !ending) return [{ ...practice, room_test: inRoom ? lastDay : undefined }];
    /** @type {Piece} */
    const marked = {
      ...practice,
      ...(ending === "test" ? { purpose: "test", opens: lastDay } : { purpose: "homework" }),
    };
    return [practice, marked];
  };
  return { title, pieces };
}

/** Another class's work, week by week, without the weeks in which it had none. @param {Work[]} work @returns {(Lesson & {monday: number})[]} */
export function lessonsOf(work) {
  const forAll = work.filter(({ for_some }) => !for_some);
  return [...new Set(forAll.map(({ opens }) => mondayOf(opens)))].map((then) => {
    const own = forAll.filter(({ opens }) => mondayOf(opens) === then);
    const pieces = (/** @type {number} */ monday) => {
      const moved = (/** @type {number} */ moment) =>
        daysAfter(moment, 7 * Math.round((monday - then) / WEEK_SECONDS));
      return own.map(({ code, title, purpose, style, prompt, opens, due, room_test }) => ({
        ...{ list: `work-${code}`, title, purpose, style, prompt, opens: moved(opens) },
        ...{ due: due && moved(due), room_test: room_test && moved(room_test) },
      }));
    };
    return { title: [...new Set(own.map(({ title }) => title))].join(", "), pieces, monday: then };
  });
}

/**
 * One lesson to each week that is no holiday. One that is set already keeps its week.
 * @param {Lesson[]} lessons @param {number} first @param {Set<number>} holidays @param {Work[]} work @param {number} now
 */
export function calendar(lessons, first, holidays, work, now) {
  const [weeks, left] = [/** @type {{monday: number, lesson?: Lesson}[]} */ ([]), [...lessons]];
  for (let monday = first; left.length; monday = daysAfter(monday, 7)) {
    const set = alreadySet(left[0].pieces(monday)[0], work, now);
    const isFree = holidays.has(monday) || (set && mondayOf(set.opens) > monday);
    weeks.push({ monday, lesson: isFree ? undefined : left.shift() });
  }
  return weeks;
}

/**
 * So that a term whose setting was cut off can be set again, and nothing twice, whichever weeks were holidays.
 * @param {Piece} piece @param {Work[]} work @param {number} now
 */
export function alreadySet({ title, purpose, opens }, work, now) {
  const same = work.filter((each) => each.title === title && each.purpose === purpose);
  return same.find((each) => Number(each.due) > now || mondayOf(each.opens) === mondayOf(opens));
}
