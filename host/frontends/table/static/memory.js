// What the browser keeps. Where storage is blocked, it lasts as long as the page.

function kept(storage, name) {
  let value = null;
  try {
    value = window[storage].getItem(name);
  } catch {}
  return {
    get: () => value,
    set(changed) {
      value = changed;
      try {
        if (value === null) window[storage].removeItem(name);
        else window[storage].setItem(name, value);
      } catch {}
    },
  };
}

export const isPhone = location.pathname.endsWith("/phone");
export const seat = kept("sessionStorage", "seat");
export const announcing = kept("localStorage", "announcing");
export const oneColumn = kept("localStorage", "one-column");
export const unsent = kept("localStorage", "unsent");
export const lastOrder = kept("localStorage", "last-order");
export const key = kept("localStorage", "key");

export const unique = () => crypto.getRandomValues(new Uint32Array(5)).join("-");

if (!key.get()) key.set(unique());
