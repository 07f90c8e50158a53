/** What a starter throws until you write it. Games and checks show it as "to do", not as a fault. */
export class Todo extends Error {
  override readonly name = 'Todo';
  readonly functionName: string;

  constructor(functionName: string) {
    super(`${functionName} is not written yet`);
    this.functionName = functionName;
  }
}
