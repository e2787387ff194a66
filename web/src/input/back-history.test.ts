import { expect, test } from 'vitest';
import { BackHistory } from './back-history';
import { Layers } from './layers.svelte';

/** A tab that has just loaded the game, at the last of these entries. */
function tab(entries = [null]) {
  const layers = new Layers();
  const open = [];
  const history = {
    at: entries.length - 1,
    hasLeft: false,
    get state() {
      return entries[this.at];
    },
    pushState(state) {
      entries.splice(++this.at, Infinity, state);
    },
    go(steps) {
      this.at += steps;
      this.hasLeft = this.at < 0;
      if (!this.hasLeft) backHistory.follow();
    },
    back: () => history.go(-1),
  };
  const backHistory = new BackHistory(history, layers);

  function show(name) {
    const remove = layers.add({ element: null, close });
    function close() {
      remove();
      open.splice(open.indexOf(name), 1);
    }
    open.push(name);
    backHistory.extend();
    return close;
  }
  return { history, open, show };
}

test('Back closes one layer at a time, and then leaves', () => {
  const { history, open, show } = tab();
  show('library');
  show('replay');
  history.back();
  expect(open).toEqual(['library']);
  history.back();
  expect([open, history.hasLeft]).toEqual([[], false]);
  history.back();
  expect(history.hasLeft).toBe(true);
});

test('layers that were closed on the page cost no press of Back', () => {
  const { history, open, show } = tab();
  const closers = ['library', 'past run', 'replay'].map(show);
  for (const close of closers.toReversed()) close();
  show('settings');
  history.back();
  expect([open, history.hasLeft]).toEqual([[], false]);
  history.back();
  expect(history.hasLeft).toBe(true);
});

test('a jump back closes as many layers, and Forward changes nothing', () => {
  const { history, open, show } = tab();
  ['library', 'past run', 'replay'].forEach(show);
  history.go(-2);
  history.go(1);
  expect(open).toEqual(['library']);
});

test('a page that was reloaded under its dialogs is left by one press', () => {
  const { history } = tab([null, { depth: 1 }, { depth: 2 }]);
  history.back();
  expect(history.hasLeft).toBe(true);
});
