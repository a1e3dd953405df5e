/** Leaves out of a published manifest what means something only in this repository. */
function beforePacking({ scripts, devDependencies, ...manifest }) {
  for (const conditions of Object.values(manifest.exports ?? {})) delete conditions["@ebbline/source"];
  return manifest;
}

module.exports = { hooks: { beforePacking } };
