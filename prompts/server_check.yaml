# What `clausewise llm check` sends. The question for schemas says nothing of JSON, so that only a
# server which enforces the schema can pass.
chat: Reply with the word "ready".
schema: Is the sky green?
tools: Use the read_section tool to read section 4 of the contract.
tool:
  name: read_section
  description: Returns the text of one section of the contract.
  parameters:
    type: object
    properties:
      number: {type: string, description: The section's number.}
    required: [number]
