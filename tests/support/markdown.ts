/** The anchors of a page's headings, as GitHub makes them. */
export function anchorsIn(page) {
  const slug = (heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
  return [...page.matchAll(/^#+ (.*)/gm)].map(([, heading]) => slug(heading.toLowerCase()));
}
