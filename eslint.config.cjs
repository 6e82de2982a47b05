// tsc finds unknown names, since it knows the browser's own.
module.exports = [
  require("@eslint/js").configs.recommended,
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 150], semi: "error" } },
];
