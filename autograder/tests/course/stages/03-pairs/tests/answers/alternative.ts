export function shuffle(items, random) {
  const pile = [...items];
  return items.map(() => pile.splice(random(pile.length), 1)[0]);
}
