// What the page and the arena say over the WebSocket, as JSON.
import * as v from "valibot";
import { EventsSchema, faultInWorld, IdSchema, WorldSchema } from "../../games/snake/schema";
import { DIRECTIONS } from "../../games/snake/world";

export const ARENA_PATH = "arena";
export const MAX_MESSAGE_BYTES = 4096;
const MAX_KEY = 64;

const LeaderboardSchema = v.pipe(v.array(v.object({ name: v.string(), length: v.number() })), v.readonly());

const InvitationSchema = v.object({ page: v.string(), telnet: v.optional(v.string()) });

const PlayerMessageSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("join"),
    name: v.string(),
    key: v.optional(v.pipe(v.string(), v.maxLength(MAX_KEY))),
  }),
  v.strictObject({ type: v.literal("turn"), direction: v.picklist(DIRECTIONS) }),
  v.strictObject({ type: v.literal("leave") }),
]);

const ArenaMessageSchema = v.variant("type", [
  v.object({
    type: v.literal("snapshot"),
    version: v.literal(1),
    world: v.pipe(
      WorldSchema,
      v.check((world) => !faultInWorld(world)),
    ),
    leaderboard: LeaderboardSchema,
    invitations: v.optional(v.array(InvitationSchema)),
  }),
  v.object({ type: v.literal("tick"), events: EventsSchema, leaderboard: v.optional(LeaderboardSchema) }),
  v.object({ type: v.literal("seat"), id: v.nullable(IdSchema) }),
  v.object({ type: v.literal("refused"), reason: v.string() }),
]);

/** How someone at another machine gets in: the page's address, and the command for a terminal. */
export type Invitation = v.InferOutput<typeof InvitationSchema>;
export type PlayerMessage = v.InferOutput<typeof PlayerMessageSchema>;
export type ArenaMessage = v.InferOutput<typeof ArenaMessageSchema>;

function parser<Message>(schema: v.GenericSchema<unknown, Message>): (text: string) => Message | undefined {
  const fromText = v.pipe(v.string(), v.parseJson(), schema);
  return (text) => {
    const parsed = v.safeParse(fromText, text, { abortEarly: true });
    return parsed.success ? parsed.output : undefined;
  };
}

export const parsePlayerMessage = parser(PlayerMessageSchema);
export const parseArenaMessage = parser(ArenaMessageSchema);
