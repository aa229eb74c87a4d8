// The way back from a generator's result to the one that it replaced.
import { pushQuery, setQuery } from "../navigation.js";

/** @import {Query} from "../wire.js" */

/** On a generator's own page, each result is an entry in the browser's history. */
export class InHistory {
  /**
   * @param {() => boolean} isOnPage
   * @param {(query: Query) => void} restore
   */
  constructor(isOnPage, restore) {
    this.isOnPage = isOnPage;
    addEventListener("rb-query", function wentBack(event) {
      const query = Object.fromEntries(new URLSearchParams(location.search));
      if (!isOnPage()) return removeEventListener("rb-query", wentBack);
      if (!("seed" in query)) return;
      event.preventDefault();
      restore(query);
    });
  }

  get any() {
    return Boolean(history.state?.followsQuery);
  }

  /** @param {Query} query */
  add(query) {
    if (this.isOnPage()) pushQuery(query);
  }

  /** @param {Query} query */
  amend(query) {
    if (this.isOnPage()) setQuery(query);
  }

  back() {
    history.back();
  }
}

/** Anywhere else the address belongs to the page around it. */
export class InMemory {
  /** @type {Query[]} */
  queries = [];

  /** @param {(query: Query) => void} restore */
  constructor(restore) {
    this.restore = restore;
  }

  get any() {
    return this.queries.length > 1;
  }

  /** @param {Query} query */
  add(query) {
    this.queries.push(query);
  }

  /** @param {Query} query */
  amend(query) {
    this.queries.splice(-1, 1, query);
  }

  back() {
    if (!this.any) return;
    this.queries.pop();
    this.restore(this.queries[this.queries.length - 1]);
  }
}
