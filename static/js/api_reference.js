// drf-spectacular's own template starts Swagger UI from an inline script, which the content policy forbids.
const reference = document.getElementById("swagger-ui");
SwaggerUIBundle({ domNode: reference, url: reference.dataset.schema, deepLinking: true, docExpansion: "none" });
