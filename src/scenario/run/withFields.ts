/**
 * The same as `{ ...object, ...fields }`, for code that the race search runs with every schedule. V8 gives each result of
 * such a spread a layout of its own, and whatever reads it then has to learn that layout anew.
 */
export function withFields<Whole extends object, const Fields extends object>(
  object: Whole,
  fields: Fields,
): Whole & Fields {
  return Object.assign({}, object, fields);
}
