/** The ink of the picture. The shell removes it with the white space, so the program may not use it. */
export const INK = "@";

/** A dot lets code show through; spaces and ink take code's place. */
export const PICTURE: readonly string[] = [
  "...................        ....",
  "..................  @@@@@@  ...",
  ".......      ....  @@ @@ @@    ",
  "......  @@@@  ...  @@@@@@@ @@@ ",
  "    .  @@  @@  ..  @@@         ",
  " @@   @@    @@    @@@  ........",
  "  @@@@@  ..  @@@@@@@  .........",
  ".       ....         ..........",
];
