/** Mojang's textures, from a full copy of bedrock-samples. */
import { existsSync } from "node:fs";
import path from "node:path";
import { readSample, wrongSamples } from "../../check/vanilla/samples.ts";
import type { JsonNode } from "../../check/index/json-node.ts";
import type { Face } from "./mesh.ts";
import { firstFrame, readTexture, type Texture } from "./texture.ts";

export type TextureSource = (name: string, face: Face) => Texture | undefined;

/** The game tints these by biome, or draws them as entities, so their files would mislead. */
const UNSUITABLE = /water|grass|leaves|vine|fern|redstone_wire|chest|torch|lantern$|chain|_rod|_door|^bed$/;

function firstPath(node: JsonNode): string | undefined {
  const [first] = node.children;
  return node.text ?? node.get("path").text ?? (first && firstPath(first));
}

export function sampleTextures(folder: string): TextureSource {
  if (!existsSync(path.join(folder, "resource_pack/textures/blocks"))) {
    throw wrongSamples(folder, "it has no resource_pack/textures/blocks");
  }
  const blocks = readSample(folder, "resource_pack/blocks.json");
  const atlas = readSample(folder, "resource_pack/textures/terrain_texture.json").get("texture_data");
  return (name, face) => {
    if (UNSUITABLE.test(name)) return undefined;
    const keys = blocks.get(name, "textures");
    const key = keys.text ?? keys.get(face).text ?? keys.get("side").text;
    const file = key && firstPath(atlas.get(key, "textures"));
    const texture = file ? readTexture(path.join(folder, "resource_pack", `${file}.png`)) : undefined;
    return texture && firstFrame(texture);
  };
}
