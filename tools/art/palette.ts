import { ink, type Finish, type Legend } from "./toolkit/sprite.ts";

/** Seven shades, darkest first. A pixel map calls them 0 to 6. */
type Ramp = readonly [number, number, number, number, number, number, number];

/** The glow is that of the lightest shade and falls to none at the darkest, so outlines keep the shape at night. */
function shades(ramp: Ramp, { emissive = 0, ...finish }: Partial<Finish>): Legend {
  return Object.fromEntries(
    ramp.map((color, shade) => [shade, ink(color, { ...finish, emissive: Math.round((emissive * shade) / 6) })]),
  );
}

/** Glints and sparks, dimmest first. A pixel map calls them a, b and c. */
function lights(faint: number, bright: number, hottest: number): Legend {
  return { a: ink(faint, { emissive: 150 }), b: ink(bright, { emissive: 220 }), c: ink(hottest, { emissive: 255 }) };
}

export const CHERENKOV_GLINT = lights(0x1fc9b4, 0x6ff7e6, 0xeafffb);

export const TELTNITE = shades([0x07080b, 0x121317, 0x1c1e23, 0x282a30, 0x36393f, 0x4a4e56, 0x686d77], {
  roughness: 245,
});

/** The body is dark; its veins are u, v and V. */
export const ENERGITE: Legend = {
  ...shades([0x050a08, 0x0d1512, 0x151f1b, 0x1e2a25, 0x293832, 0x394b43, 0x566b60], { roughness: 225 }),
  ...CHERENKOV_GLINT,
  u: ink(0x178a38, { emissive: 150 }),
  v: ink(0x35dd55, { emissive: 220 }),
  V: ink(0xb4ff94, { emissive: 255 }),
};

export const AIGERITE: Legend = {
  ...shades([0x0a3014, 0x13561d, 0x1f8126, 0x35ae2d, 0x5dd73a, 0x9cf058, 0xe0ffae], {
    metalness: 110,
    emissive: 120,
    roughness: 130,
  }),
  ...CHERENKOV_GLINT,
};

export const VIERCITE: Legend = {
  ...shades([0x032028, 0x06373e, 0x095253, 0x0d7166, 0x16947c, 0x38bd9b, 0x94ecce], {
    metalness: 130,
    emissive: 190,
    roughness: 110,
  }),
  ...CHERENKOV_GLINT,
};

export const ALLENITE: Legend = {
  ...shades([0x063c58, 0x086c8c, 0x0a9fb9, 0x16cdd8, 0x4ceee8, 0xa0fdf3, 0xeefffd], {
    metalness: 70,
    emissive: 240,
    roughness: 60,
  }),
  ...lights(0x4ceee8, 0xc8fff8, 0xffffff),
};

export const RICENITE: Legend = {
  ...shades([0x180632, 0x2e0e5c, 0x4a198f, 0x6c2ac4, 0x9248ec, 0xbc80ff, 0xe5caff], { emissive: 240, roughness: 150 }),
  ...lights(0x3fd9e0, 0x9ffff4, 0xffffff),
};

export const COOLED = shades([0x2b2a2b, 0x434241, 0x575653, 0x6b6965, 0x807d78, 0x96928b, 0xb0aca3], {
  roughness: 255,
});

export const T_IRIDIUM = shades([0x151822, 0x2a2f3e, 0x42495c, 0x5d667c, 0x808aa1, 0xadb7cb, 0xe6ecf9], {
  metalness: 255,
  roughness: 70,
});

export const STEEL = shades([0x1d1f23, 0x3b3f45, 0x5b6067, 0x7b8188, 0x999fa5, 0xb9bec2, 0xe0e3e4], {
  metalness: 220,
  roughness: 140,
});

/** The black field, the wire, then the faces from shaded to brightest. */
export const EMBLEM: Legend = {
  k: ink(0x101116),
  w: ink(0x7e141b, { emissive: 230 }),
  r: ink(0xdc1f24, { emissive: 210 }),
  R: ink(0xf73029, { emissive: 240 }),
  S: ink(0xff5540, { emissive: 250 }),
  T: ink(0xffab90, { emissive: 255 }),
};

export const WARNING_YELLOW: Legend = { o: ink(0x9c6a0c), y: ink(0xe0a818), Y: ink(0xffd84a) };

/** A second material in the same pixel map: its shades go by the letters A to G. */
export function lettered(material: Legend): Legend {
  return Object.fromEntries(
    Object.entries(material).flatMap(([key, shade]) =>
      /\d/.test(key) ? [["ABCDEFG".charAt(Number(key)), shade]] : [],
    ),
  );
}

/** A glowing material's colours as plain paint. */
export function matt(legend: Legend): Legend {
  return Object.fromEntries(Object.entries(legend).map(([key, { color }]) => [key, ink(color)]));
}

export const CONCRETE = shades([0x383a39, 0x585a57, 0x757772, 0x82847f, 0x8b8d88, 0x959791, 0xa8aaa3], {
  roughness: 250,
});

export const GREEN_PAINT = shades([0x1c2f2a, 0x2f4c42, 0x416658, 0x476e60, 0x4c7566, 0x547e6e, 0x6f9685], {
  roughness: 150,
});

export const RUST = shades([0x28150f, 0x472517, 0x63331d, 0x7b4123, 0x914f29, 0xab6533, 0xc78647], {
  metalness: 60,
  roughness: 240,
});

export const ARMOUR = shades([0x14171b, 0x272d33, 0x3a424a, 0x47505a, 0x545e68, 0x6c7782, 0x97a2ac], {
  metalness: 200,
  roughness: 160,
});

export const WHITE_HULL = shades([0x70756f, 0x9da19b, 0xc3c6c0, 0xd1d3ce, 0xd8dad5, 0xdee0db, 0xeceee9], {
  metalness: 40,
  roughness: 140,
});

/** The grey-green of the rocket's lower stages and of consoles. */
export const GREEN_HULL = shades([0x1b211e, 0x39423c, 0x566058, 0x626d64, 0x68736a, 0x707b72, 0x8f9a90], {
  metalness: 80,
  roughness: 160,
});

export const COPPER = shades([0x35170d, 0x66301a, 0x914826, 0xb86434, 0xd8854a, 0xf0ad72, 0xffdcb0], {
  metalness: 255,
  roughness: 90,
});

export const GOLD = shades([0x3d2808, 0x6e4a10, 0x9c6e18, 0xc69426, 0xe8b83c, 0xf7d465, 0xfff0b0], {
  metalness: 255,
  roughness: 80,
});

export const IRIDIUM = shades([0x2c333d, 0x56616f, 0x8290a0, 0xa6b3c1, 0xc6d1dc, 0xe2eaf1, 0xffffff], {
  metalness: 255,
  roughness: 50,
});

export const METEORITE = shades([0x1a1413, 0x2b2220, 0x3a2f2b, 0x483a34, 0x57463e, 0x6b574b, 0x8a7261], {
  metalness: 40,
  roughness: 220,
});

export const PALE_STONE = shades([0x4d463e, 0x7d7466, 0xa59c8a, 0xb9b09d, 0xcac2af, 0xd9d2c0, 0xece7d8], {
  roughness: 230,
});

export const CASING = shades([0x101416, 0x232b2d, 0x374244, 0x4d5a5a, 0x667473, 0x83918d, 0xaab6af], {
  metalness: 170,
  roughness: 150,
});

export const OLIVE_RUBBER = shades([0x191b0e, 0x2f331a, 0x474d26, 0x5c6431, 0x727a3e, 0x8d9452, 0xb0b473], {
  roughness: 170,
});

export const OCHRE_PAINT = shades([0x33230c, 0x634414, 0x94691c, 0xb07f22, 0xbf8d28, 0xd6a63a, 0xefcb6a], {
  roughness: 150,
});

export const RED_PAINT = shades([0x26100e, 0x4a1d19, 0x6e2c24, 0x82362b, 0x8e3d30, 0xa54e3c, 0xc47358], {
  roughness: 170,
});

export const SIGNAL_RED = shades([0x3a0a0c, 0x6a1014, 0x93171a, 0xb81f20, 0xd42a24, 0xe8432f, 0xff7a5c], {
  roughness: 120,
});

export const BLUE_PAINT = shades([0x111b2c, 0x1f3350, 0x2f4c73, 0x395a85, 0x406491, 0x5179a6, 0x7c9fc4], {
  roughness: 150,
});
