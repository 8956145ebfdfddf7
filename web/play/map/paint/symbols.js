// Line drawings for designations, facilities and units, each in a box of 24 by 24.

export const STAR = "M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7L12 17.4 5.8 21.1l1.6-7L2 9.3l7.1-.7z";
const BRIDGE = "M2 9h20v9h-3a7 6 0 0 0-14 0H2zM6 9V6M12 9V6M18 9V6";
const PLANE = "M12 2l1.6 3v4.5L22 14v2l-8.4-2.2V18l2.4 2.5V22l-4-1-4 1v-1.5l2.4-2.5v-4.2L2 16v-2l8.4-4.5V5z";
const TREFOIL = "M12 12L7.5 4.2a9 9 0 0 1 9 0zM12 12h9a9 9 0 0 1-4.5 7.8zM12 12l-4.5 7.8A9 9 0 0 1 3 12z";

/** @type {Record<string, string | undefined>} By letter. A designation without one shows its letter alone. */
export const DESIGNATIONS = {
  c: "M3 21V11h5V6l4-3 4 3v8h5v7zM8 11v10M16 14v7M12 9v2M12 14v2",
  s: "M12 3l8 3v6c0 5-4 8-8 9.5C8 20 4 17 4 12V6z",
  u: TREFOIL,
  p: "M12 3a5 5 0 0 1 5 5 4 4 0 0 1-1 8H8a4 4 0 0 1-1-8 5 5 0 0 1 5-5zM12 12v9M8 21h8",
  d: "M4 13L20 5l1.5 4L7 17zM13 17a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM13 19l6 2",
  i: "M5 21V10c0-3 1-5 2.5-7C9 5 10 7 10 10v11zM14 21V10c0-3 1-5 2.5-7C18 5 19 7 19 10v11zM5 17h5M14 17h5",
  m: "M4 21L16 8M7 5c6-2 13 4 13 12-3-6-7-10-13-12z",
  g: "M2 20l2-6h6l2 6zM12 20l2-6h6l2 6zM7 14l2-6h6l2 6zM12 2v2M5 5l1.5 1.5M19 5l-1.5 1.5",
  h: "M14.2 5a2.2 2.2 0 1 1-4.4 0 2.2 2.2 0 0 1 4.4 0zM12 7.5V21M8 11h8M12 21c-4 0-7-2-8-6l3 1M12 21c4 0 7-2 8-6l-3 1",
  w: "M3 21V9l9-5 9 5v12zM8 21v-8h8v8M8 17h8",
  "*": PLANE,
  a: "M12 22V8M12 9c-2.5-2-2.5-5 0-7 2.5 2 2.5 5 0 7zM12 14c-4 0-6-2-6-6 4 0 6 2 6 6zM12 14c4 0 6-2 6-6-4 0-6 2-6 6zM12 20c-4 0-6-2-6-6 4 0 6 2 6 6zM12 20c4 0 6-2 6-6-4 0-6 2-6 6z",
  o: "M12 2.5c3 5 7 8 7 12.5a7 6.5 0 0 1-14 0c0-4.5 4-7.5 7-12.5zM9 15.5a3 3 0 0 0 3 2.5",
  j: "M3 20V12l6-5v5l6-5v5l6-5v13zM7 16h2M15 16h2",
  k: "M3 21V11h3V3h4v8h3V3h4v8h4v10zM7 16h2M11 16h2M15 16h2",
  f: "M4 21V4h3.5v3h2.7V4h3.6v3h2.7V4H20v17zM9.5 21v-5a2.5 2.5 0 0 1 5 0v5",
  t: "M10 2h4l.5 3 2.2 1.3 2.9-1 2 3.4-2.4 2v2.6l2.4 2-2 3.4-2.9-1-2.2 1.3-.5 3h-4l-.5-3-2.2-1.3-2.9 1-2-3.4 2.4-2v-2.6l-2.4-2 2-3.4 2.9 1L9.5 5zM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0z",
  r: "M10 3v7l-6 9a1.3 1.3 0 0 0 1 2h14a1.3 1.3 0 0 0 1-2l-6-9V3zM8 3h8M7 15h10",
  n: "M5 21c2-4 3-8 2.5-13h9c-.5 5 .5 9 2.5 13zM10 5c0-2 2-1 2-3M14 5c0-2 2-1 2-3",
  l: "M12 7C9 4.5 5 4.5 2.5 5.5v13C5 17.5 9 17.5 12 20c3-2.5 7-2.5 9.5-1.5v-13C19 4.5 15 4.5 12 7zM12 7v13",
  ")": "M5 6a9.2 9.2 0 0 0 13 13zM11.5 12.5L17 7M8 19l-2 3M16 2.5a6 6 0 0 1 5.5 5.5",
  "!": "M6 22V3M6 4h14l-3.5 4.5L20 13H6z",
  "#": "M3 20V8h7c1 5 5 7 11 7v5zM3 8V4M10 8V4",
  "=": BRIDGE,
  "@": "M10 21V3h4v18zM10 5C8 11 5 14 2 15M14 5c2 6 5 9 8 10M2 17h20",
  b: "M3 9l9-6 9 6zM6 12v6M10 12v6M14 12v6M18 12v6M3 21h18",
  "%": "M4 21V7a3 3 0 0 1 6 0v14zM13 21v-7a4 3 0 0 1 8 0v7zM10 8h7v3M4 11h6M4 16h6",
  e: "M5 9l7-6 7 6v4l-7-6-7 6zM5 17l7-6 7 6v4l-7-6-7 6z",
};

const BOLT = "M13 2L5 14h6l-1 8 9-13h-6z";

/** @type {Record<string, string | undefined>} */
const FACILITIES = {
  solar: "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
  wind: "M12 22V10M9 22h6M12 10L9 2M12 10l9-1M12 10l-6 6",
  hydro: "M3 9c3-4 6 4 9 0s6 4 9 0M3 16c3-4 6 4 9 0s6 4 9 0",
  battery: "M7 6h10v15H7zM10 3h4M12 10v6M9.5 13h5",
};

/** @param {string} type */
export function facilitySymbol(type) {
  return FACILITIES[type] ?? BOLT;
}

/** These are filled shapes. */
export const UNITS = {
  land: "M5 11l2-5h7l1 1.5h9v2h-8l.5 1.5zM1 12.5h21l1 2.5-4 5H4l-4-5z",
  ship: "M1 13h5V9h4V4h3v5h4v4h6l-4 7H5z",
  plane: PLANE,
  nuke: TREFOIL,
};
