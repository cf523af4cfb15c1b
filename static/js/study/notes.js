/** This person's variations and comments. Changes are sent in order, until they arrive. */

import { ApiError, api } from "../site/http.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";
import { oneAtATime } from "./questions.js";

const RETRY_MS = 4000;

export class Notes {
  /** @type {Map<string, string>} By path. */
  comments;
  /** Why a change is not saved, or nothing. */
  trouble = "";
  onChange = () => {};
  /** @type {{path: string, comment?: string, forget?: boolean}[]} */
  #unsent = [];
  #route;
  #send = oneAtATime(() => this.#sendAll());

  /** @param {string} matchId @param {{path: string, comment: string}[]} kept */
  constructor(matchId, kept) {
    this.#route = `matches/${matchId}/notes`;
    this.comments = new Map(kept.map(({ path, comment }) => [path, comment]));
    addEventListener("beforeunload", (event) => this.saving && event.preventDefault());
  }

  get saving() {
    return this.#unsent.length > 0;
  }

  /** The paths of the kept variations that no other kept one goes on from. */
  ends() {
    const paths = [...this.comments.keys()].filter((path) => path.includes("/"));
    return paths.filter((path) => !paths.some((other) => other.startsWith(`${path}/`)));
  }

  /** @param {string} path @param {string} [comment] Without it, any comment stays. */
  keep(path, comment) {
    this.comments.set(path, comment ?? this.comments.get(path) ?? "");
    this.#queue({ path, comment });
  }

  /** Deletes a variation's move and all after it. @param {string} path */
  forget(path) {
    for (const kept of this.comments.keys()) {
      if (`${kept}/`.startsWith(`${path}/`)) this.comments.delete(kept);
    }
    this.#queue({ path, forget: true });
  }

  /** @param {{path: string, comment?: string, forget?: boolean}} change */
  #queue(change) {
    this.#unsent.push(change);
    this.onChange();
    this.#send();
  }

  async #sendAll() {
    while (this.#unsent.length) {
      const [{ path, comment, forget }] = this.#unsent;
      try {
        if (forget) await api("DELETE", `${this.#route}?${new URLSearchParams({ path })}`);
        else await api("POST", this.#route, { path, comment });
        this.trouble = "";
        this.#unsent.shift();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        await this.#failed(error);
      }
      this.onChange();
    }
  }

  /** @param {ApiError} error */
  async #failed({ status, message }) {
    const trouble = gettext("Not saved. %(why)s", { why: message });
    if (trouble !== this.trouble) toast(trouble);
    this.trouble = trouble;
    this.onChange();
    if (status >= 400 && status < 500 && status !== 429) this.#unsent.shift();
    else await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}
