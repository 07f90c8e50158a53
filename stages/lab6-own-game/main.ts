// Given: this is what the workbench runs when you play the lab.
export { start as main } from '@tilework/engine/own-game';
