// The public relays that a player is offered, unless the site's owner names others. Lists of relays change often, and
// these have not been tried by the project.

export const SUGGESTED_RELAYS = "wss://relay.damus.io wss://nos.lol wss://relay.primal.net wss://nostr.mom";
