/** The digits on both sides are arguments, because a `.lang` value cannot be a space alone. */
export const NUMBER_TEXT = {
  "energatives.number.thousands": ["%s %s", "%s,%s"],
  "energatives.number.fraction": ["%s,%s", "%s.%s"],
} as const;
