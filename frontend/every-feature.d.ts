/** An import of a file of every feature, by a `*` in its path, gives their default exports. */
declare module "*hooks.js" {
  const byFeature: Record<string, object>;
  export default byFeature;
}
