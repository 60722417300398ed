// esbuild gathers the style sheets that the code imports into page.css.

declare module "*.css";
