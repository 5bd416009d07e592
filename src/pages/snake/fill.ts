/** The link's query that shows a snake filling the field. */
export const FILL_QUERY = "rules=solo&size=30x30&players=filler&speed=150&plain=1&run=1";
