// What a two-player game must say of its look and its words. The rest of this folder makes a page of it.
import type { ComponentType } from "react";
import type { TwoPlayerDescriptor } from "../../games/twoPlayer/descriptor";
import type { Position } from "../../games/twoPlayer/game";
import type { Verdict } from "../../games/twoPlayer/verdicts";
import type { Fields } from "../../shell/state/formats/link";

export interface PictureProps {
  position: Position;
  /** The move that led here. */
  last?: number;
  /** A move to point out, as the one that lost the game. */
  mistake?: number;
  verdicts?: readonly Verdict[];
}

export interface BoardProps extends PictureProps {
  playable: readonly number[];
  onPlay(move: number): void;
}

/** A game that is worth a look, with the user as X. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly opponent: string;
  readonly moves: string;
  /** The move that it opens at. */
  readonly step: number;
  /** Links to the search tree of that position: their words, and their own fields. */
  readonly searches?: readonly (readonly [text: string, fields: Fields])[];
}

export interface TwoPlayerView {
  readonly game: TwoPlayerDescriptor;
  /** How the game is won, in a sentence. */
  readonly aim: string;
  /** The board's width over its height. */
  readonly shape: number;
  /** To follow "X played". */
  nameOf(move: number): string;
  /** The key that plays a move. */
  keyOf(move: number): string;
  /** A position in words, for a screen reader. */
  describe(position: Position): string;
  readonly Picture: ComponentType<PictureProps>;
  /** The picture, with moves that can be played. */
  readonly Board: ComponentType<BoardProps>;
  /** A position in the search tree, as the cells of a square. One cell will do. */
  cellsOf(position: Position): string[];

  /** How the search tree explains scores: what a win is worth, and what is counted at a depth limit. */
  readonly scoring?: {
    readonly win: string;
    /** No estimate is as large as this, and no win is worth less. */
    readonly leastWin?: number;
    readonly limit: string;
    estimate(value: string): string;
    /** A label for each of the rules' `evaluations`. */
    readonly evaluations?: Readonly<Record<string, string>>;
  };
  /** A position in a link, where its notation would not survive a chat program. */
  inLink?(position: Position): string;
  /** The label of the field in which a position is typed. */
  readonly positionHint?: string;
  /** Edits a position's notation by pointing. */
  readonly Picker?: ComponentType<{ text: string; onChange(text: string): void }>;
  /** Shows a player's `learned`. */
  readonly Learned?: ComponentType<{ learned: never }>;
  readonly lesson?: Lesson;
}
