/** What Swagger UI opens with. */
export const TOUR = `Dice, characters and fights for the D6 family of games, with a log that any player can verify.`;
