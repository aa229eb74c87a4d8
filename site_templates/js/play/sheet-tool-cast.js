// Which sheet plays each of a tool's roles.
import { signal } from "@preact/signals-core";
import { campaignFor } from "./campaigns.js";
import { living, sheetsOf } from "./sheets.js";

/** @import {Role, SheetFile} from "../wire.js" */

export class Cast {
  /**
   * @param {Role[]} roles
   * @param {Record<string, string>} ids by role. An empty one is nobody.
   * @param {string} within a sheet's id, for its campaign, or else a game's, for the one in play
   */
  constructor(roles, ids, within) {
    this.roles = roles;
    this.ids = signal(ids);
    this.within = within;
  }

  /**
   * The campaign's sheets that fit the role, and have no other.
   * @param {Role} role
   */
  candidates({ name, kinds }) {
    const taken = Object.entries(this.ids.value).flatMap(([role, id]) => (role === name ? [] : id));
    return sheetsOf(living(this.within)?.campaign ?? campaignFor(this.within).id)
      .flatMap((id) => living(id) ?? [])
      .filter(({ sheet }) => kinds.includes(sheet.kind) && !taken.includes(sheet.id));
  }

  /**
   * @param {string} role
   * @param {string} id
   */
  choose(role, id) {
    this.ids.value = { ...this.ids.value, [role]: id };
  }

  /** @returns {Record<string, SheetFile>} */
  files() {
    return Object.fromEntries(
      this.roles.flatMap(({ name }) => {
        const sheet = living(this.ids.value[name] ?? "")?.sheet;
        return sheet ? [[name, sheet]] : [];
      }),
    );
  }
}
