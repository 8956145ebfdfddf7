// The drawer's panels.

/**
 * Opens a panel, and one of its tabs.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 * @param {string} [tab]
 * @returns The part of the panel that shows.
 */
export async function openPanel(page, name, tab) {
  const button = page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name });
  if ((await button.getAttribute("aria-pressed")) !== "true") await button.click();
  if (tab) await page.getByRole("tab", { name: tab }).click();
  return page.locator(".panel-tab:visible");
}
