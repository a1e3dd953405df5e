import { modelJsonSchema } from "@ebbline/engine";

const schema = modelJsonSchema();

/** A schema and every other that it stands for, short of named ones that `stopAt` lists. */
function formsOf(node, stopAt = []) {
  const id = node.$ref?.split("/").at(-1);
  const inner = [
    ...(id && !stopAt.includes(id) ? [schema.definitions[id]] : []),
    ...(node.anyOf ?? node.oneOf ?? node.allOf ?? []),
    ...(node.items ? [node.items] : []),
    ...(node.additionalProperties ? [node.additionalProperties] : []),
  ];
  return [...new Set([node, ...inner.flatMap((form) => formsOf(form, stopAt))])];
}

function descriptionOf(node) {
  return formsOf(node).find((form) => form.description)?.description;
}

/** Every key under `node`, with its description. A condition's keys are listed once, with the flags. */
export function keysUnder(node, prefix = "") {
  return formsOf(node, ["condition"]).flatMap(({ properties = {}, required = [] }) => {
    const variant = Object.values(properties).find((property) => property.const)?.const;
    return Object.entries(properties).flatMap(([key, property]) => [
      {
        key: `\`${prefix}${key}${property.const ? `: ${variant}` : ""}\`${variant && !property.const ? ` (${variant})` : ""}`,
        description: descriptionOf(property),
        required: required.includes(key) && !property.const,
      },
      ...keysUnder(property, `${prefix}${key}.${isMappingOfNames(property) ? "NAME." : ""}`),
    ]);
  });
}

function isMappingOfNames(node) {
  return Boolean(node.additionalProperties);
}

/** The reference of docs/model.md, in Markdown. */
export function reference() {
  const sections = Object.entries(schema.properties).filter(([key]) => key !== "$schema");
  return sections
    .map(([section, node]) => {
      const rows = keysUnder(node).map(
        ({ key, description, required }) => `| ${key} | ${description}${required ? " Required." : ""} |`,
      );
      const title = isMappingOfNames(node) ? `${section}.NAME` : section;
      return [`### \`${title}\``, "", descriptionOf(node), "", "| Key | Meaning |", "|---|---|", ...rows, ""].join(
        "\n",
      );
    })
    .join("\n");
}
