import { gettext } from "./i18n.js";

/** A refusal by the server, or a failure to reach it. `message` is fit to show. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {number} status The HTTP status, or 0 if there was no answer.
   */
  constructor(code, message, status) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/**
 * Call the site's API as the signed-in player. Throws an `ApiError`.
 *
 * @param {string} method
 * @param {string} path Relative to /api/v1/.
 * @param {object} [body] Sent as JSON, unless it is FormData.
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const response = await send(method, path, body);
  if (response.status === 204) return null;
  return (await response.json().catch(() => null)) ?? Promise.reject(failure(response, null));
}

/**
 * As `api`, for an answer that is not JSON.
 *
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function send(method, path, body) {
  const headers = new Headers({
    "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "",
  });
  /** @type {RequestInit} */
  const request = { method, headers };
  if (body instanceof FormData) {
    request.body = body;
  } else if (body) {
    headers.set("Content-Type", "application/json");
    request.body = JSON.stringify(body);
  }
  const response = await fetch(`/api/v1/${path}`, request).catch(() => {
    throw new ApiError(
      "offline",
      gettext("The server cannot be reached. Check your connection."),
      0,
    );
  });
  if (response.ok) return response;
  throw failure(response, await response.json().catch(() => null));
}

/** @param {Response} response @param {{code?: string, message?: string} | null} answer */
function failure(response, answer) {
  return new ApiError(
    answer?.code ?? "failed",
    answer?.message ??
      gettext("The server could not do that (error %(status)s).", { status: response.status }),
    response.status,
  );
}
