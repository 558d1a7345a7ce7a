export type OfType<Union extends { type: string }, Type extends Union['type']> = Extract<
  Union,
  { type: Type }
>;

/** One function for each type in a union of commands or events. Leaving a type out does not compile. */
export type Handlers<Union extends { type: string }, Context, Result> = {
  [Type in Union['type']]: (context: Context, message: OfType<Union, Type>) => Result;
};

export function dispatch<Union extends { type: string }, Context, Result>(
  handlers: Handlers<Union, Context, Result>,
  context: Context,
  message: Union,
): Result {
  const type: Union['type'] = message.type;
  return handlers[type](context, message as OfType<Union, Union['type']>);
}
