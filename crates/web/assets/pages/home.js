import { byId, h, render } from '../shell/dom.js';
import { drawHeader } from '../shell/header.js';
import { boot, t } from '../shell/texts.js';

/** @param {string} page */
const card = (page) =>
  h(
    'a.card.door',
    { href: `/${page}` },
    h('img', { src: `/assets/art/${page}.svg`, alt: '' }),
    h('div', null, h('h2', null, t(`web-page-${page}`)), h('p.muted', null, t(`web-page-${page}-about`))),
  );

drawHeader();
render(
  byId('page'),
  h('div.welcome', null, h('h1', null, t('web-welcome')), h('p.muted', null, t('web-welcome-about'))),
  h('div.doors', null, boot.pages.map(card)),
);
byId('page').dataset.settled = 'true';
