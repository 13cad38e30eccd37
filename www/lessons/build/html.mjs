/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
