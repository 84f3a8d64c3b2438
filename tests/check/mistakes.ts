/** Planted mistakes: the rule that must fire, what is wrong, how to plant it, and what the message must say. */
import { chest, makeStructure } from "../structures/make-structure.ts";
import { material, png } from "./valid-packs.ts";
import { WORLDGEN_MISTAKES } from "./worldgen-mistakes.ts";

const ROOM = "structures/energatives/room.mcstructure";
const SCRIPT = "scripts/main.js";
const TEXTURE_SET = "textures/blocks/energatives/ore.texture_set.json";

const onBlock = (name, value) => (d) => (d.block.components[name] = value);
const onItem = (name, value) => (d) => (d.item.components[name] = value);
const condition = (text) => (d) => (d.block.permutations[0].condition = text);
const speed = (text) => (d) => (d.particle.components["minecraft:particle_initial_speed"] = text);
const script = (text) => (d) => (d.bp[SCRIPT] += text);
const unrun = (text) => script(`export function later(it) { ${text}; }`);
const room = (contents) => (d) => (d.bp[ROOM] = makeStructure(contents));
const english = (line) => (d) => (d.rp["texts/en_US.lang"] += line);
const without = (pack, file) => (d) => delete d[pack][file];
const swap = (pack, file, from, to) => (d) => {
  const content = d[pack][file];
  d[pack][file] = (typeof content === "string" ? content : JSON.stringify(content, null, 2)).replace(from, to);
};
const unname = (key) => (d) =>
  ["en_US", "ru_RU"].forEach((locale) => swap("rp", `texts/${locale}.lang`, key, "other")(d));
/** Its texture gets holes, and its model these cubes. */
const seeThrough =
  (...cubes) =>
  (d) => {
    d.rp["textures/blocks/energatives/ore.png"] = png(16, 32, (x) => x > 0);
    d.block.components["minecraft:material_instances"]["*"].render_method = "alpha_test";
    d.block.components["minecraft:precipitation_interactions"] = { precipitation_behavior: "none" };
    d.model.bones[0].cubes = cubes.map(([origin, size]) => ({ origin, size, uv: [0, 0] }));
  };
const fog = (changes) => (d) => {
  const air = { fog_start: 0, fog_end: 40, fog_color: "#40e0d0", render_distance_type: "fixed", ...changes };
  const settings = { description: { identifier: "energatives:mist" }, distance: { air } };
  d.rp["fogs/mist.json"] = { format_version: "1.16.100", "minecraft:fog_settings": settings };
};
const worn = (changes) => (d) => {
  const description = {
    identifier: "energatives:ingot",
    materials: { default: "armor" },
    textures: { default: "textures/items/energatives/ingot" },
    geometry: { default: "geometry.humanoid.armor.helmet" },
    render_controllers: ["controller.render.armor"],
    ...changes,
  };
  d.rp["attachables/ingot.json"] = { format_version: "1.10.0", "minecraft:attachable": { description } };
};
const wornBone = (bone) => (d) => {
  worn({ geometry: { default: "geometry.hat" } })(d);
  const bones = [{ name: "head", pivot: [0, 24, 0], cubes: [{ origin: [-4, 24, -4], size: [8, 8, 8] }], ...bone }];
  const model = { description: { identifier: "geometry.hat" }, bones };
  d.rp["models/entity/hat.geo.json"] = { format_version: "1.21.0", "minecraft:geometry": [model] };
};

// prettier-ignore
export const MISTAKES = [
  ...WORLDGEN_MISTAKES,
  ["json", "a missing comma", swap("bp", "items/ingot.json", '16', '16 "x": 1'), /comma expected/],
  ["json", "a trailing comma", swap("bp", "items/ingot.json", '16', '16,'), /Not valid JSON/],
  ["json", "endless nesting", (d) => (d.bp["loot_tables/deep.json"] = "[".repeat(100_000)), /nested too deeply/],
  ["file-shape", "no manifest", without("rp", "manifest.json"), /missing/],
  ["file-shape", "a bad UUID", (d) => (d.manifest.modules[0].uuid = "1234"), /modules.0.uuid: expected a UUID/],
  ["file-shape", "a menu with no category", (d) => delete d.block.description.menu_category.category, /menu_category.category: missing/],
  ["file-shape", "empty item components", (d) => (d.item.components = {}), /no component does not register/, ["texture-key"]],
  ["file-shape", "a misspelt field", swap("bp", "blocks/ore.json", "permutations", "permutation"), /Did you mean "permutations"/],
  ["file-shape", "a misspelt particle component", swap("rp", "particles/spark.json", "rate_instant", "rate_instnt"), /Did you mean "minecraft:emitter_rate_instant"/],
  ["file-shape", "an unknown placement pass", swap("bp", "feature_rules/veins.json", "underground", "undergrond"), /Did you mean "underground_pass"/],
  ["format-version", "a format from the future", (d) => (d.bp["blocks/ore.json"].format_version = "1.27.0"), /newer than min_engine_version 1.26.50/],
  ["format-version", "an old format", (d) => (d.bp["items/ingot.json"].format_version = "1.20.50"), /1.26.30 or later/],
  ["format-version", "no number", (d) => (d.bp["recipes/ore.json"].format_version = "latest"), /not a version/],
  ["duplicate-id", "an item twice", (d) => (d.bp["items/copy.json"] = d.bp["items/ingot.json"]), /"energatives:ingot" is already at behavior_pack\/items\/ingot.json:5/],
  ["duplicate-id", "a UUID twice", (d) => (d.manifest.modules[0].uuid = d.manifest.header.uuid), /already at/],
  ["duplicate-id", "a JSON key twice", swap("bp", "items/ingot.json", "16", '16,\n"minecraft:max_stack_size": 1'), /max_stack_size" is already/],
  ["duplicate-id", "a lang key twice", english("pack.name=Again"), /already on line 2/],

  ["pack-dependency", "a wrong UUID", (d) => (d.manifest.dependencies[0].uuid = "99999999-2222-4222-8222-222222222222"), /No pack has the UUID "9999.*is "2222/],
  ["pack-dependency", "a wrong version", (d) => (d.manifest.dependencies[0].version = [2, 0, 0]), /version 2.0.0.*is 1.0.0/],
  ["pack-dependency", "none", (d) => d.manifest.dependencies.shift(), /without its resource pack/],
  ["script-module", "version 9.9.0", (d) => (d.manifest.dependencies[1].version = "9.9.0"), /9.9.0.*Use 2.10.0/],
  ["script-module", "a beta", (d) => (d.manifest.dependencies[1].version = "2.11.0-beta"), /Beta APIs/],
  ["script-module", "a beta-only module", (d) => d.manifest.dependencies.push({ module_name: "@minecraft/server-net", version: "1.0.0" }), /not a stable module/],
  ["script-module", "too old a game", (d) => (d.manifest.header.min_engine_version = [1, 26, 40]), /needs game 1.26.50/],
  ["script-entry", "no entry file", without("bp", SCRIPT), /Unknown script file "scripts\/main.js"/, ["molang"]],
  ["script-entry", "no script module", (d) => d.manifest.modules.pop(), /never run/],
  ["script-entry", "no language", (d) => delete d.manifest.modules[1].language, /needs "language"/],
  ["pbr-capability", "texture sets without it", (d) => delete d.rp["manifest.json"].capabilities, /"pbr"/],

  ["component-name", "a misspelt block component", onBlock("minecraft:light_emision", 1), /Did you mean "minecraft:light_emission"/],
  ["component-name", "a misspelt item component", onItem("minecraft:glnt", true), /Did you mean "minecraft:glint"/],
  ["component-name", "an old tag key", onBlock("tag:stone", {}), /"minecraft:tags"/],
  ["component-name", "the old list of custom components", onBlock("minecraft:custom_components", []), /as a key/],
  ["component-value", "a wrong type", onItem("minecraft:max_stack_size", "many"), /max_stack_size: expected number or object, not "many"/],
  ["component-value", "out of range", onBlock("minecraft:light_emission", 99), /light_emission: .*15, not 99/],
  ["component-value", "out of range in a permutation", (d) => (d.block.permutations[0].components["minecraft:friction"] = 1), /friction: .*0.9/],
  ["component-value", "ambient occlusion as a flag", swap("bp", "blocks/ore.json", 'occlusion": 0', 'occlusion": false'), /\*.ambient_occlusion: expected number, not false/],
  ["component-value", "durability that wraps", onItem("minecraft:durability", { max_durability: 40000 }), /32767/],
  ["component-value", "a box outside the block", onBlock("minecraft:selection_box", { origin: [0, 0, 0], size: [16, 1, 16] }), /must lie between/],
  ["component-value", "a backward interval", onBlock("minecraft:tick", { interval_range: [9, 1] }), /first number/],
  ["component-pairing", "absorption without durability", onItem("minecraft:damage_absorption", { absorbable_causes: ["all"] }), /needs minecraft:durability/],
  ["component-pairing", "block data in a permutation", (d) => (d.block.permutations[0].components["minecraft:block_entity"] = {}), /may not stand in a permutation/],
  ["component-pairing", "a pushable multi-block", (d) => (d.block.description.traits["minecraft:multi_block"] = { enabled_states: ["minecraft:multi_block_part"], direction: "up" }), /"immovable" or "popped"/],
  ["custom-component", "unregistered on a block", onBlock("energatives:glw", {}), /block component "energatives:glw". Did you mean "energatives:glow"/],
  ["custom-component", "a block's on an item", onItem("energatives:glow", {}), /does not register it/],
  ["component-hook", "onTick without a tick", (d) => delete d.block.components["minecraft:tick"], /onTick of "energatives:glow" is never called/],
  ["component-hook", "a hook in a table's row", script('var NAMES = { glow: "energatives:glow" }; var ROWS = [{ name: NAMES.glow, onRedstoneUpdate() {} }];'), /no minecraft:redstone_consumer/],
  ["component-hook", "onStepOn on a thin block", (d) => [swap("bp", SCRIPT, "onTick", "onStepOn")(d), onBlock("minecraft:collision_box", { origin: [-8, 0, -8], size: [16, 3, 16] })(d)], /under 4 pixels/, ["custom-component", "script-startup"]],

  ["block-state", "unknown in a condition", condition("q.block_state('energatives:dept') == 1"), /Did you mean "energatives:depth"/],
  ["block-state", "a value it lacks", condition("q.block_state('energatives:depth') == 4"), /cannot be 4. It takes 1, 2, 3/],
  ["block-state", "a value a trait lacks", condition("q.block_state('minecraft:block_face') == 'top'"), /cannot be "top"/],
  ["block-state", "unknown in bone visibility", swap("bp", "blocks/ore.json", "'energatives:lit'", "'energatives:on'"), /Unknown state "energatives:on"/],
  ["block-state", "a value in a structure", room({ palette: [{ name: "energatives:ore", states: { "energatives:depth": 9 } }] }), /cannot be 9/],
  ["block-state", "another block's in a structure", room({ palette: [{ name: "minecraft:chest", states: { open_bit: true } }] }), /"open_bit" of minecraft:chest/],
  ["block-state", "a value in withState", unrun('it.withState("energatives:depth", 0)'), /cannot be 0/],
  ["block-state", "unknown in resolve", unrun('BlockPermutation.resolve("minecraft:stone", { age: 1 })'), /"age" of minecraft:stone/],
  ["state-limit", "17 values", (d) => (d.block.description.states["energatives:n"] = { values: { min: 0, max: 16 } }), /more than 16 values/],
  ["state-limit", "too many permutations", (d) => ["a", "b", "c"].forEach((name) => (d.block.description.states[`energatives:${name}`] = { values: { min: 0, max: 15 } })), /147456 permutations/],
  ["render-method", "two in one block", (d) => (d.block.components["minecraft:material_instances"].top = material({ render_method: "blend" })), /opaque and blend/],
  ["geometry-id", "unknown", onBlock("minecraft:geometry", "geometry.energatives.or"), /Did you mean "geometry.energatives.ore"/],
  ["geometry-bounds", "too tall", (d) => (d.model.bones[0].cubes[0].size[1] = 32), /32 pixels along y/],
  ["geometry-bounds", "too far out", (d) => (d.model.bones[0].cubes[0].origin[1] = 15), /reaches 31 pixels from its origin along y/],
  ["geometry-bounds", "above its cell", (d) => Object.assign(d.model.bones[0].cubes[0], { origin: [-8, 17, -8], size: [16, 4, 16] }), /wholly outside its cell along y/],
  ["geometry-part", "65 materials", (d) => Object.assign(d.block.components["minecraft:material_instances"], Object.fromEntries(Array.from({ length: 63 }, (_, n) => [`m${n}`, "*"]))), /65 material instances/],
  ["coplanar-faces", "a film on the ground", seeThrough([[-4, 0, -4], [8, 0.5, 8]]), /down face flickers against the next block's/],
  ["coplanar-faces", "two cubes that touch", seeThrough([[-4, 2, -4], [8, 2, 8]], [[-2, 4, -2], [4, 2, 4]]), /up face flickers against another/],
  ["coplanar-faces", "a whole block", (d) => [seeThrough(), onBlock("minecraft:geometry", "minecraft:geometry.full_block")].forEach((plant) => plant(d)), /next block's/],
  ["needless-alpha-test", "a solid texture", onBlock("minecraft:material_instances", { "*": material({ render_method: "alpha_test_single_sided" }) }), /Use opaque/],
  ["block-shading", "a lamp with default shading", (d) => delete d.block.components["minecraft:material_instances"]["*"].face_dimming, /Write face_dimming:/],
  ["floating-snow", "a slab", (d) => (d.model.bones[0].cubes[0].size[1] = 8), /precipitation_interactions/],
  ["component-pairing", "a conductor that does not conduct", (d) => Object.assign(d.block.components, { "minecraft:redstone_consumer": {}, "minecraft:redstone_conductivity": { redstone_conductor: true } }), /propagates_power/],
  ["geometry-part", "an unknown bone", (d) => (d.model.bones[0].name = "veins"), /Unknown bone "vein"/],
  ["geometry-part", "an unknown material", onBlock("minecraft:material_instances", Object.fromEntries(["up", "down", "north", "south", "east", "west"].map((side) => [side, material()]))), /material instance "top"/],
  ["geometry-part", "bare faces", onBlock("minecraft:material_instances", { top: material() }), /no material for up, down/],

  ["texture-key", "not in the terrain atlas", swap("bp", "blocks/ore.json", "energatives_ore", "energatives_or"), /terrain_texture.json key.*Did you mean "energatives_ore"/],
  ["texture-key", "not in the item atlas", onItem("minecraft:icon", "nothing_like_it"), /item_texture.json key "nothing_like_it"/],
  ["texture-key", "no icon", (d) => delete d.item.components["minecraft:icon"], /no minecraft:icon/],
  ["texture-file", "a missing PNG", without("rp", "textures/items/energatives/ingot.png"), /"textures\/items\/energatives\/ingot"/],
  ["texture-file", "an attachable's", worn({ textures: { default: "textures/models/hat" } }), /"textures\/models\/hat"/],
  ["item-id", "an attachable of no item", worn({ identifier: "energatives:ingt" }), /Did you mean "energatives:ingot"/],
  ["item-id", "a player's attachable of no item", worn({ identifier: "energatives:ingot.player", item: { "energatives:ingt": "1" } }), /"energatives:ingt"/],
  ["geometry-id", "an attachable's", worn({ geometry: { default: "geometry.humanoid.armor.helm" } }), /Did you mean "geometry.humanoid.armor.helmet"/],
  ["geometry-part", "a worn bone that the wearer lacks", wornBone({ name: "haed" }), /no bone "haed"/],
  ["geometry-part", "a worn bone off its pivot", wornBone({ pivot: [0, 0, 0] }), /\[0, 24, 0\]/],
  ["geometry-part", "a worn bone's parent", wornBone({ parent: "torso" }), /"torso"/],
  ["file-shape", "an attachable with no material", worn({ materials: {} }), /materials.default/],
  ["texture-file", "a particle's", (d) => (d.particle.description.basic_render_parameters.texture = "textures/particle/particle"), /Did you mean "textures\/particle\/particles"/],
  ["texture-file", "in the script", unrun('it.button("Go", "textures/ui/energatives/go")'), /ui\/energatives\/go/],
  ["texture-set", "a missing layer", without("rp", "textures/blocks/energatives/ore_mer.png"), /layer image ".*ore_mer"/],
  ["texture-set", "layers of two sizes", (d) => (d.rp["textures/blocks/energatives/ore_mer.png"] = png(16)), /16×32, 16×16/],
  ["texture-set", "normal and heightmap", (d) => Object.assign(d.rp[TEXTURE_SET]["minecraft:texture_set"], { normal: "ore", heightmap: "ore" }), /only one of/],
  ["flipbook", "an unknown tile", (d) => (d.rp["textures/flipbook_textures.json"][0].atlas_tile = "ore"), /key "ore"/],
  ["flipbook", "a frame past the end", (d) => (d.rp["textures/flipbook_textures.json"][0].frames = [0, 2]), /no frame 2/],
  ["flipbook", "half a frame", (d) => ["ore", "ore_mer"].forEach((name) => (d.rp[`textures/blocks/energatives/${name}.png`] = png(16, 24))), /square frames/],
  ["png", "cut short", (d) => (d.rp["pack_icon.png"] = png(16).subarray(0, 50)), /cut short/],
  ["png", "not a PNG", (d) => (d.rp["pack_icon.png"] = "GIF89a"), /no PNG header/],
  ["png", "huge", (d) => (d.rp["pack_icon.png"] = png(5000, 1)), /limit of 4096/],
  ["glyph", "a blank cell", unrun('it("\\uEF01")'), /U\+EF01 is blank/],
  ["glyph", "a blank cell in the computed table", script("var GLYPHS = {};"), /U\+EF01 is blank/],
  ["glyph", "no sheet", without("rp", "font/glyph_EF.png"), /glyph_EF.png, which is missing/],
  ["glyph", "a sheet of the wrong size", (d) => (d.rp["font/glyph_EF.png"] = png(20)), /20×20/],

  ["item-id", "in a recipe", (d) => (d.recipe.key.S.item = "minecraft:stik"), /Did you mean "minecraft:stick"/],
  ["item-id", "in a loot table", swap("bp", "loot_tables/ore.json", "ingot", "ingt"), /Did you mean "energatives:ingot"/],
  ["item-id", "in the catalog", swap("bp", "item_catalog/crafting_item_catalog.json", /"energatives:ore"\s*]/, '"energatives:gem"]'), /"energatives:gem"/],
  ["item-id", "in a chest", room({ blockEntities: { 0: chest({ items: ["minecraft:arow"] }) } }), /"minecraft:arrow"/],
  ["item-id", "in the script", unrun('new ItemStack("dimond")'), /"minecraft:diamond"/],
  ["block-id", "in a placer", onItem("minecraft:block_placer", { block: "energatives:or" }), /Did you mean "energatives:ore"/],
  ["block-id", "in a feature", swap("bp", "features/vein.json", "deepslate", "deepslat"), /"minecraft:deepslate"/],
  ["block-id", "in a structure", room({ palette: [{ name: "energatives:gone" }] }), /"energatives:gone"/],
  ["block-id", "in blocks.json", swap("rp", "blocks.json", "energatives:ore", "energatives:ores"), /"energatives:ores"/],
  ["tag", "on a block", swap("bp", "blocks/ore.json", "destructible", "destructable"), /Did you mean "minecraft:is_pickaxe_item_destructible"/],
  ["tag", "in a recipe", (d) => (d.recipe.key.P.tag = "energatives:hott"), /Did you mean "energatives:hot"/],
  ["recipe-unlock", "none", (d) => delete d.recipe.unlock, /without "unlock"/],
  ["recipe-container", "a bucket that is eaten", (d) => (d.recipe.key.S.item = "minecraft:water_bucket"), /uses up 1 × minecraft:bucket/],
  ["recipe-container", "one bottle of two", (d) => Object.assign(d.recipe, { pattern: ["SS"], key: { S: "honey_bottle" }, result: [d.recipe.result, "minecraft:glass_bottle"] }), /1 × minecraft:glass_bottle/],
  ["recipe-pattern", "a letter with no key", (d) => (d.recipe.pattern[1] = "PX"), /"X" is not in "key"/],
  ["recipe-pattern", "a key with no letter", (d) => d.recipe.pattern.pop(), /"P" is not in the pattern/],
  ["loot-table", "a block's", onBlock("minecraft:loot", "loot_tables/ore"), /Did you mean "loot_tables\/ore.json"/],
  ["loot-table", "a chest's", room({ blockEntities: { 0: chest({ loot: "loot_tables/gone.json" }) } }), /gone.json/],
  ["feature-id", "unknown in a rule", swap("bp", "feature_rules/veins.json", '"energatives:vein"', '"energatives:vain"'), /Did you mean "energatives:vein"/],
  ["feature-id", "unlike its file", swap("bp", "feature_rules/veins.json", "energatives:veins", "energatives:lodes"), /named lodes.json/],
  ["structure-file", "truncated", (d) => (d.bp[ROOM] = d.bp[ROOM].subarray(0, 200)), /cut short/],
  ["site-worth", "a block of netherite", (d) => (d.bp["structures/energatives/meteorite.mcstructure"] = makeStructure({ palette: [{ name: "minecraft:netherite_block" }] })), /of netherite, and the limit is 0/],
  ["structure-file", "unknown in a feature", (d) => (d.bp["features/hut.json"] = { format_version: "1.21.40", "minecraft:structure_template_feature": { description: { identifier: "energatives:hut" }, structure_name: "energatives:rom" } }), /Did you mean "energatives:room"/],

  ["molang", "an open bracket", condition("(q.block_state('energatives:depth') == 1"), /"\(" is never closed/],
  ["molang", "a stray bracket", speed("1 + 2)"), /closes nothing/],
  ["molang", "an open string", condition("q.block_state('energatives:depth) == 1"), /string is never closed/],
  ["molang", "an unknown query", condition("query.block_stat('energatives:depth') == 1"), /Did you mean "query.block_state"/],
  ["molang", "an entity's query in a block", condition("q.is_baby"), /only query.block_state/],
  ["molang", "an unknown namespace", speed("varible.speed"), /Did you mean "variable"/],
  ["molang", "an unknown function", speed("math.sine(1)"), /Did you mean "math.sin"/],
  ["molang", "an unset variable", speed("v.particle_ag"), /Did you mean "variable.particle_age"/],
  ["molang", "a dangling operator", speed("1 +"), /missing after "\+"/],
  ["molang", "a doubled operator", speed("1 * * 2"), /missing before "\*"/],
  ["molang", "a missing operator", speed("1 2"), /operator is missing/],
  ["molang", "a foreign operator", speed("5 % 2"), /"%" is not Molang/],
  ["molang", "no closing semicolon", speed("v.a = 1"), /must end in ";"/],
  ["molang", "in a feature rule", swap("bp", "feature_rules/veins.json", "math.random", "math.rand"), /"math.rand"/],

  ["sound-id", "one of ours in the script", unrun('it("energatives.sound.humm")'), /Did you mean "energatives.sound.hum"/],
  ["sound-id", "vanilla's in playSound", unrun('it.playSound("random.orbb")'), /Did you mean "random.orb"/],
  ["sound-id", "in sounds.json", swap("rp", "sounds.json", "sound.hum", "sound.buzz"), /"energatives.sound.buzz"/],
  ["sound-id", "a set in blocks.json", swap("rp", "blocks.json", "energatives_ore", "metall"), /Did you mean "metal"/],
  ["sound-file", "missing", without("rp", "sounds/energatives/hum.ogg"), /"sounds\/energatives\/hum"/],
  ["sound-file", "not Ogg", (d) => (d.rp["sounds/energatives/hum.ogg"] = "ID3"), /Not Ogg Vorbis/],
  ["sound-file", "not WAV", (d) => (d.rp["sounds/energatives/beep.wav"] = "ID3"), /Not WAV/],
  ["file-shape", "a fog's colour", fog({ fog_color: "teal" }), /air.fog_color/],
  ["file-shape", "a fog that ends before it starts", fog({ fog_start: 41 }), /fog_start lies beyond fog_end/],
  ["script-id", "a fog", (d) => [fog({}), unrun('it.fogSettings.push("energatives:mst")')].forEach((plant) => plant(d)), /Did you mean "energatives:mist"/],
  ["particle-id", "in spawnParticle", unrun('it.spawnParticle("energatives:sparc")'), /Did you mean "energatives:spark"/],
  ["particle-id", "in an event", (d) => (d.particle.events = { pop: { particle_effect: { effect: "energatives:pop", type: "emitter" } } }), /"energatives:pop"/],

  ["lang-file", "no Russian", without("rp", "texts/ru_RU.lang"), /missing/],
  ["lang-file", "an unlisted language", (d) => d.rp["texts/languages.json"].pop(), /must list "en_US"/],
  ["lang-syntax", "no equals sign", english("second half of a line"), /key=value/],
  ["lang-syntax", "a space in a key", swap("rp", "texts/en_US.lang", "pack.name=", "pack.name ="), /holds a space/],
  ["lang-syntax", "a comment without a tab", swap("rp", "texts/en_US.lang", "\t", " "), /needs a tab/],
  ["lang-syntax", "Windows-1251", (d) => (d.bp["texts/ru_RU.lang"] = Buffer.from("pack.name=\xd2\xe5", "latin1")), /not UTF-8/],
  ["lang-syntax", "UTF-16", (d) => (d.bp["texts/ru_RU.lang"] = Buffer.from("\uFEFFpack.name=Я", "utf16le")), /not UTF-8/],
  ["json", "UTF-16", (d) => (d.rp["extra.json"] = Buffer.from("\uFEFF{}", "utf16le")), /not UTF-8/],
  ["json", "Windows-1251", (d) => (d.rp["extra.json"] = Buffer.from('{ "a": "\xd2\xe5" }', "latin1")), /not UTF-8/],
  ["lang-key", "missing in English", swap("rp", "texts/en_US.lang", /energatives.greeting.*/, ""), /"energatives.greeting" is missing; .*ru_RU/],
  ["lang-key", "missing in Russian", swap("rp", "texts/ru_RU.lang", /energatives.greeting.*/, ""), /"energatives.greeting" is missing; .*en_US/],
  ["lang-key", "in neither", unrun('it("energatives.greting")'), /Did you mean "energatives.greeting"/],
  ["lang-key", "vanilla's, misspelt", unrun('it({ translate: "gui.okk" })'), /Did you mean "gui.ok"/],
  ["lang-key", "the pack's description", (d) => (d.manifest.header.description = "pack.description"), /"pack.description"/],
  ["lang-percent", "a unit", swap("rp", "texts/en_US.lang", " and %s", " and %s %/s"), /starts no placeholder/],
  ["lang-placeholders", "one fewer", swap("rp", "texts/en_US.lang", " and %s", ""), /takes %1 here, but %1 %2/],
  ["missing-name", "an item", unname("item.energatives:ingot.name"), /The item has no name/],
  ["missing-name", "a block", unname("tile.energatives:ore.name"), /The block has no name/],
  ["missing-name", "a group", unname("energatives:itemGroup.name.ores"), /creative group has no name/],

  ["script-syntax", "the regex flag v", script("/[a]/v;"), /regular expression flag/, ["molang"]],
  ["script-import", "a Node module", script('import "node:fs";'), /"node:fs", which the manifest does not depend on/],
  ["script-import", "a missing file", script('import "./other.js";'), /not in the pack/],
  ["script-import", "a name the module lacks", script('import { Playr } from "@minecraft/server";'), /"Playr"/],
  ["script-global", "setTimeout", unrun("setTimeout(it, 1)"), /has no setTimeout/],
  ["script-id", "one of ours", unrun('it("energatives:ingt")'), /Did you mean "energatives:ingot"/],
  ["script-id", "as a table's key", unrun('it({ "energatives:pong": 1 })'), /Did you mean "energatives:ping"/],
  ["script-id", "vanilla's", unrun('it.addEffect("minecraft:slownes")'), /Did you mean "minecraft:slowness"/],
  ["script-startup", "a call too early", script('world.getDimension("overworld");'), /getDimension/, ["custom-component"]],
  ["script-startup", "a throw before registering", (d) => (d.bp[SCRIPT] = d.bp[SCRIPT].replace("system.before", 'throw new Error("boom");\n$&')), /boom/, ["custom-component"]],
];

/** Against the made-up samples folder. */
// prettier-ignore
export const SAMPLE_MISTAKES = [
  ["mojang-schema", "a value only the schema knows", onBlock("minecraft:support", { shape: "ramp" }), /minecraft:support.shape: must be equal to one of the allowed values fence, stair/],
  ["mojang-schema", "inside a oneOf", onItem("minecraft:max_stack_size", { value: 33 }), /max_stack_size.value: must be <= 32/],
  ["block-state", "a vanilla value", room({ palette: [{ name: "minecraft:chest", states: { "minecraft:cardinal_direction": "up" } }] }), /cannot be "up". It takes "west", "east"/],
  ["molang", "a query the list lacks", speed("q.is_baby"), /Unknown Molang function "query.is_baby"/],
  ["molang", "too few arguments", speed("math.random(1)"), /at least 2 arguments, not 1/],
  ["molang", "too many arguments", speed("math.random(1, math.random(1, 2), 3)"), /at most 2 arguments, not 3/],
];
