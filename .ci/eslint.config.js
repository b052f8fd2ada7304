const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
  js.configs.recommended,
  { languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  // A blank solution uses nothing yet, and a finished one is called by the judge.
  { files: ['**/templates/*', '**/solutions/*'], rules: { 'no-unused-vars': 'off' } },
];
