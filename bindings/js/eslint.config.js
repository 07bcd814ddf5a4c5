import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "src/generated"] },
  js.configs.recommended,
  // tsc knows the names that each host defines.
  { rules: { "no-undef": "off", "max-len": ["error", 100] } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // The overloads that take a handle are internal, and are cut from the declarations.
      "@typescript-eslint/unified-signatures": "off",
      // It asks for the "!" that the strict rules forbid.
      "@typescript-eslint/non-nullable-type-assertion-style": "off",
    },
  },
);
