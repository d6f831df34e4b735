const KEY_NOTE = `# The key is the one that /docs remembers.
# For another, put this under Headers:
# {"Authorization": "Bearer <key>"}`;

export const TABS = [
  `# Press ▶ to see how the party is.
${KEY_NOTE}
query Party {
  campaign {
    name
    ruleset
  }
  characters(kind: "pc") {
    nodes {
      name
      health {
        wound
        canAct
      }
      attributes {
        name
        rating
      }
    }
  }
}
`,
  `# Press ▶, then roll in another window.
# Each entry shows as it is made.
${KEY_NOTE}
subscription Live {
  events {
    index
    text
    rolls {
      code
      total
    }
  }
}
`,
  `# This roll goes into the campaign's log,
# or without a key into the public one.
${KEY_NOTE}
mutation Roll {
  roll(input: { dice: "4D+2" }) {
    text
    total
    dice {
      face
      roleEnum
      value
    }
  }
}
`,
].map((query) => ({ query }));
