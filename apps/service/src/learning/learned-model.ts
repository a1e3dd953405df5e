import { formatDuration } from "@ebbline/core";
import { MODEL_LIMITS } from "@ebbline/engine";
import type { FittedOutcome, KernelDefinition } from "@ebbline/engine/shard";
import { type Document, isMap, isNode, isScalar, type Node, Pair, Scalar, visit, type YAMLMap } from "yaml";
import type { LoadedModel } from "../model-file/load-model.ts";
import { YamlFile } from "../model-file/yaml-file.ts";
import { roughDuration } from "../present/values.ts";

/**
 * A model's text with what was learned written in, and the author's comments and order kept. The links written are the
 * significant ones and those that the model names; `prior` stands for the rest.
 */
export function learnedModelText(loaded: LoadedModel, outcomes: FittedOutcome[], asJson: boolean): string {
  const { document } = new YamlFile(loaded.text, "model", "bad_model");
  const written = new Map(Object.entries(loaded.source.outcomes ?? {}));
  const section = mapAt(document, document.contents as YAMLMap, "outcomes", loaded.source.outcomes);
  unshare(document, section);
  for (const { outcome, links, kernels = [], prior, backgroundPerMs } of outcomes) {
    const source = written.get(outcome) ?? written.get("*");
    const entry = mapAt(document, section, outcome, source);
    const causes = mapAt(document, entry, "causes", source?.causes);
    for (const { type, kernel } of kernels)
      replace(causes, type, document.createNode(sourceOf(kernel), { flow: true }));
    const kept = links.filter(
      ({ feature, significant, via }) =>
        via === undefined && (significant || Object.hasOwn(source?.links ?? {}, feature)),
    );
    for (const { feature, strength } of kept) {
      replace(mapAt(document, entry, "links", source?.links), feature, rounded(strength));
    }
    if (prior !== undefined) replace(entry, "prior", rounded(prior));
    if (backgroundPerMs !== undefined) {
      const every = roughDuration(Math.min(1 / backgroundPerMs, MODEL_LIMITS.durationMs));
      replace(entry, "background", document.createNode({ every }, { flow: true }));
    }
  }
  if (asJson) return `${JSON.stringify(document.toJS(), null, 2)}\n`;
  // The library would write any key `<<` bare, even a quoted one that names a feature.
  document.schema.tags = document.schema.tags.filter(({ tag }) => tag !== "tag:yaml.org,2002:merge");
  return document.toString({ lineWidth: 0 });
}

function sourceOf(definition: KernelDefinition): object {
  if (definition.kernel !== "histogram") throw new TypeError("A learned kernel is always a histogram.");
  const edges = definition.edgesMs.map((edgeMs) => (edgeMs === 0 ? "0s" : formatDuration(edgeMs)));
  return { kernel: "histogram", edges, heights: definition.heights };
}

function rounded(value: number): Scalar {
  return new Scalar(Number(value.toPrecision(3)));
}

/** Outcomes that share a part through an anchor learn different things, so each gets its own copy. */
function unshare(document: Document, section: YAMLMap): void {
  visit(section, {
    Alias(_, alias) {
      const copy = document.createNode(alias.toJS(document), { aliasDuplicateObjects: false });
      return Object.assign(copy, { comment: alias.comment, commentBefore: alias.commentBefore });
    },
  });
}

/** The mapping under a key. One that is not written there, because it is merged in or comes from "*", is added. */
function mapAt(document: Document, parent: YAMLMap, key: string, inForce: object | undefined): YAMLMap {
  const found = parent.get(key, true);
  if (isMap(found)) return found;
  const added = document.createNode(inForce ?? {}, { aliasDuplicateObjects: false }) as YAMLMap;
  replace(parent, key, added);
  return added;
}

/** Sets a value. The comment beside the old one stays there, and any inside it move above the key. */
function replace(map: YAMLMap, key: string, value: Node): void {
  const pair = map.items.find((item) => isScalar(item.key) && item.key.value === key);
  if (!pair) {
    // Written bare, `<<` would be YAML's merge key.
    const asText = key === "<<" && { type: Scalar.QUOTE_DOUBLE };
    map.add(new Pair(Object.assign(new Scalar(key), asText), value));
    return;
  }
  const name = pair.key as Scalar;
  const comments = [name.commentBefore];
  if (isNode(pair.value)) {
    const old = pair.value;
    value.comment = old.comment;
    visit(old, { Node: (_, node) => void comments.push(node.commentBefore, node === old ? null : node.comment) });
  }
  name.commentBefore = comments.filter((comment) => comment).join("\n") || undefined;
  pair.value = value;
}
