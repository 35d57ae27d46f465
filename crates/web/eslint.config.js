import js from '@eslint/js';
import globals from 'globals';

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: 'Build elements with h(), so that text stays text.',
}));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 400],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['assets/**'],
    languageOptions: { globals: globals.browser },
    rules: { 'no-restricted-properties': ['error', ...markupSinks] },
  },
  {
    // Tests run in Node and hand functions to the page.
    files: ['browser-tests/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
