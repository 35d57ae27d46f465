import { button, dialog, field, form, segmented } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { chooseFile } from '../shell/files.js';
import { icon } from '../shell/icons.js';
import { t } from '../shell/texts.js';

/** @import {Child} from '../shell/dom.js' */
/** @import {Variant} from '../draughts/table.js' */
/** @import {Controls} from '../draughts/controls.js' */
/** @import {Players, SavedGame, View} from './view.js' */

/** @typedef {(view: View, controls: Controls) => Child} Dialog */

/** @type {Variant | undefined} The game chosen in an open dialog. */
let chosenVariant;

/** @type {Dialog} */
export function newGameDialog(view, controls) {
  const variant = chosenVariant ?? view.board.variant;
  const start = (/** @type {Players} */ players) => controls.finish({ new_game: { variant, players } });
  return dialog(
    t('web-new-game'),
    controls.close,
    variantField(variant, controls),
    levelField(view, controls),
    field(t('game-ask-colour'), playersChoice(null, start)),
  );
}

/** @type {Dialog} */
export function settingsDialog(view, controls) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.reportValidity() && controls.send({ set_think_time: target.value ? target.valueAsNumber : null });
  const seconds = { type: 'number', min: 0.1, max: view.max_think_seconds, step: 'any', value: view.preferences.think_seconds };
  return dialog(
    t('web-settings'),
    controls.close,
    levelField(view, controls),
    field(t('web-think-time'), h('input', { ...seconds, 'aria-label': t('web-think-time'), placeholder: t('web-by-level'), onchange })),
    field(t('web-go-on-as'), playersChoice(view.players, (players) => controls.finish({ set_players: players }))),
  );
}

/** @type {Dialog} */
export function trainerDialog(view, controls) {
  const variant = chosenVariant ?? view.board.variant;
  const train = (/** @type {string} */ lesson) => controls.finish({ train: { variant, lesson } });
  const lessons = view.lessons[variant]?.map(({ id, title, available }) =>
    h('button', { onclick: () => train(id) }, h('b', null, title), !available && h('span.muted', null, t('trainer-needs-build'))),
  );
  const material = h('input.grow', { name: 'material', required: true, 'aria-label': t('trainer-other'), placeholder: t('trainer-other') });
  return dialog(
    t('trainer-title'),
    controls.close,
    h('p.muted', null, t('trainer-intro')),
    variantField(variant, controls),
    h('div.pick-list', null, lessons),
    field(
      t('trainer-material-help'),
      form((values) => train(values.material), { class: 'row' }, material, h('button.button', null, t('web-start'))),
    ),
  );
}

/**
 * @param {Variant} variant
 * @param {Controls} controls
 */
function variantField(variant, { redraw }) {
  /** @type {Variant[]} */
  const variants = ['russian', 'international'];
  const choose = (/** @type {Variant} */ chosen) => {
    chosenVariant = chosen;
    redraw();
  };
  return field(t('web-variant'), segmented(t('web-variant'), variants.map((each) => [each, t(`web-${each}`)]), variant, choose));
}

/** @type {Dialog} */
function levelField({ level_names, preferences: { level } }, { send }) {
  const levels = level_names.map((_, index) => /** @type {[number, number]} */ ([index + 1, index + 1]));
  const choice = segmented(t('game-level'), levels, level, (chosen) => send({ set_level: chosen }));
  return field(`${t('game-level')}: ${level_names[level - 1]}`, choice);
}

/**
 * @param {Players | null} current
 * @param {(players: Players) => void} choose
 */
function playersChoice(current, choose) {
  const disc = (/** @type {string} */ side) => h('img', { src: `/assets/art/${side}-man.svg`, alt: '' });
  /** @type {[Players, Child][]} */
  const options = [
    ['white', disc('white')],
    ['black', disc('black')],
    ['both', [disc('white'), disc('black')]],
    ['none', icon('engine')],
  ];
  const option = (/** @type {[Players, Child]} */ [players, picture]) =>
    h(
      'button',
      { 'aria-pressed': current && players === current, onclick: () => choose(players) },
      h('span.picture', null, picture),
      t(`web-players-${players}`),
    );
  return h('div.players-choice', null, options.map(option));
}

/** @type {Dialog} */
export function legalMovesDialog(view, controls) {
  const disabled = view.board.moves.length === 0;
  const move = (/** @type {string} */ text) => button(text, () => controls.finish({ board: { text } }), { disabled });
  const list = view.legal_moves.length ? view.legal_moves.map(move) : h('p.muted', null, t('web-no-legal-moves'));
  return dialog(t('web-legal-moves'), controls.close, h('div.row.aside', null, list));
}

/** @type {Dialog} */
export function saveDialog(_, controls) {
  const name = h('input.grow', { name: 'name', required: true, 'aria-label': t('web-save-name'), placeholder: t('web-save-name') });
  const save = h('button.button.primary', null, icon('save'), t('web-save'));
  return dialog(
    t('web-save-title'),
    controls.close,
    form((values) => controls.finish({ save: values.name }), { class: 'row' }, name, save),
    h('p.muted', null, t('web-save-about')),
    button(t('web-download-pdn'), () => controls.finish('download'), { icon: 'download' }),
  );
}

/** @type {Dialog} */
export function openDialog({ saved, unfinished }, controls) {
  /** @param {string} label @param {SavedGame} game @param {unknown} action */
  const entry = (label, { description }, action) =>
    h('button', { onclick: () => controls.finish(action) }, h('b', null, label), h('span.muted', null, description));
  const entries = [
    ...unfinished.map((game) => entry(t('web-unfinished'), game, { continue: game.name })),
    ...saved.map((game) => entry(game.name, game, { load: game.name })),
  ];
  const fromFile = () =>
    chooseFile((file) => {
      controls.close();
      controls.upload(file);
    });
  return dialog(
    t('web-open-title'),
    controls.close,
    entries.length ? h('div.pick-list', null, entries) : h('p.muted', null, t('web-no-saves')),
    button(t('web-open-file'), fromFile, { icon: 'upload' }),
  );
}
