// Small things that this browser remembers, such as the theme.
// A browser may refuse to store anything, and the page then does without.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`gridwise.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} prefix Of their keys. */
export function recallAll(prefix) {
  try {
    return Object.entries(localStorage).flatMap(([key, value]) => (key.startsWith(`gridwise.${prefix}`) ? value : []));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {string | null} value Null forgets it.
 * @returns {boolean} Whether the browser allowed that.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`gridwise.${key}`);
    else localStorage.setItem(`gridwise.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} theme */
export function setTheme(theme) {
  remember("theme", theme);
  dispatchEvent(new CustomEvent("theme", { detail: theme }));
}
