/** What Hadoop, Spark and Flink load from a configuration folder. Its backups and templates must not count. */
const LOADED_FILES =
  /^((core|yarn|mapred)-site\.xml|(capacity|fair)-scheduler\.xml|resource-types\.xml|spark-defaults\.conf|(flink-conf|config)\.yaml|workers|slaves|hadoop\.env)$/;

export const baseName = (path: string): string => path.replace(/.*[/\\]/s, '');

/** Whether a file of a folder is worth opening. Fair's allocation file can have any name. */
export function isConfigurationFile(path: string): boolean {
  return LOADED_FILES.test(baseName(path)) || /(fair|alloc)[\w-]*\.xml$/i.test(baseName(path));
}

export const isNamedAsConfiguration = (path: string): boolean =>
  isConfigurationFile(path) || /\.(xml|json|conf|properties|ya?ml|env)$/i.test(path);
