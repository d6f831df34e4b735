/** An error that whoever runs the command can mend. It is printed as a sentence, without a stack. */
export class OperatorError extends Error {}
